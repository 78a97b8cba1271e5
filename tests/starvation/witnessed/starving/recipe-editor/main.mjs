import { createStore } from './store.mjs';

export function openRecipe(recipe, drafts) {
  const store = createStore({ recipe, revision: 0 });

  function saveDraft(state) {
    drafts.set('current', JSON.stringify(state.recipe));
    store.patch({ revision: state.revision + 1 });
  }

  const unsubscribe = store.subscribe((state, changed) => {
    if (changed.size > 0) saveDraft(state);
  });

  const edit = (fields) => store.patch({ recipe: { ...store.get().recipe, ...fields } });

  return {
    rename: (title) => edit({ title }),
    addStep: (step) => edit({ steps: [...store.get().recipe.steps, step] }),
    close: unsubscribe,
  };
}
