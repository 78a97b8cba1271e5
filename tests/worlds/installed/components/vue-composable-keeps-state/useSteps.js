import { ref } from 'vue';

export function useSteps() {
  const steps = ref(0);
  function step() {
    steps.value++;
  }
  function report() {
    if (steps.value > 0) console.log('@moved');
    console.log('@reported');
  }
  return { step, report };
}
