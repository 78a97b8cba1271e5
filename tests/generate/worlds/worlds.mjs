// Chooses the worlds in which a program is run, by setting its knobs.

const SINGLE_DEPARTURES = 12;
const MOST_WORLDS = 32;

/**
 * @typedef {object} World
 * @property {Record<string, string>} hidden The source of each export of the hidden module.
 * @property {Record<string, string | null>} env
 * @property {Record<string, { state: string, delay: number }>} files
 * @property {{ date?: string, zone?: string, rolls?: number[] }} machine
 * @property {Record<string, string>} args The source of each argument of the program's exports.
 * @property {string[]} calls Made one by one after the main run. The last is the entry.
 * @property {string[]} entry The names that a label may give that entry.
 */

/** @returns {World[]} */
export function chooseWorlds(draft) {
  const { knobs, designed, entries } = draft;
  const worlds = new Map();
  const add = (settings, entry, before = []) => {
    const world = { hidden: {}, env: {}, files: {}, machine: {}, args: {} };
    for (const knob of knobs) world[knob.group][knob.key] = settings.has(knob) ? settings.get(knob) : knob.options[0];
    world.calls = entry ? [...before, entry].map(({ call }) => call) : [];
    world.entry = entry?.names ?? [];
    worlds.set(JSON.stringify(world), world);
  };
  const addWithAnyEntry = (settings) =>
    entries.length
      ? add(
          settings,
          draft.oneOf(...entries),
          draft.times(0, 3, () => draft.oneOf(...entries)),
        )
      : add(settings);

  const exported = entries.filter((entry) => entry.exported);
  for (const settings of [new Map(), ...designed]) {
    if (!entries.length) add(settings);
    for (const entry of entries) {
      add(settings, entry);
      add(
        settings,
        entry,
        exported.filter((other) => other !== entry),
      );
    }
  }

  // Knobs take turns, so that one with many options does not crowd out the others.
  const departures = knobs
    .flatMap((knob) => draft.shuffled(knob.options.slice(1)).map((option, turn) => ({ knob, option, turn })))
    .toSorted((a, b) => a.turn - b.turn);
  for (const { knob, option } of departures.slice(0, SINGLE_DEPARTURES)) addWithAnyEntry(new Map([[knob, option]]));

  // Each knob goes through all its options before it repeats one.
  const decks = new Map(knobs.map((knob) => [knob, []]));
  const deal = (knob) => {
    if (!decks.get(knob).length) decks.set(knob, draft.shuffled(knob.options));
    return [knob, decks.get(knob).pop()];
  };
  for (let tries = 0; tries < 2 * MOST_WORLDS && worlds.size < MOST_WORLDS; tries++) {
    addWithAnyEntry(new Map(knobs.map(deal)));
  }
  return [...worlds.values()];
}
