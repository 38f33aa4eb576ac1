const WAYS_TO_PLAY = ["The live queue", "Live clocks", "Correspondence", "Practice", "All games", "Taking back"];

/** The sections in reading order, under three headings. One that is not known here falls under the last. */
export function chaptersOf(sections: string[], gameNames: string[]): { title: string; sections: string[] }[] {
  const present = (names: string[]) => names.filter((name) => sections.includes(name));
  const placed = [...WAYS_TO_PLAY, ...gameNames];
  return [
    { title: "Playing", sections: present(WAYS_TO_PLAY) },
    { title: "The games", sections: present(gameNames) },
    { title: "The league", sections: sections.filter((name) => !placed.includes(name)) },
  ].filter((chapter) => chapter.sections.length > 0);
}
