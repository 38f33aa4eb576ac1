import { useEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../app/router";
import { Icon } from "../ui/Icon";
import { anchorOf, type Chapter } from "./chapters";

interface Props {
  chapters: Chapter[];
  search: string;
  onSearch(search: string): void;
}

/** The search and the way to each section. They stay in view: beside the rules, or on a phone above them. */
export function Contents({ chapters, search, onSearch }: Props) {
  const reading = useSectionInView(chapters.flatMap((chapter) => chapter.sections.map(anchorOf)).join(" "));
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    const link = list.current?.querySelector<HTMLElement>(`[href="#${reading}"]`);
    if (link) list.current?.scrollTo({ top: link.offsetTop - list.current.clientHeight / 2 });
  }, [reading]);
  return (
    <div class="rules-finder">
      <label class="rules-search">
        <Icon name="search" />
        <input
          class="input"
          type="search"
          aria-label="Search the rules"
          placeholder="Search"
          value={search}
          onInput={(event) => onSearch(event.currentTarget.value)}
        />
      </label>
      <select
        class="input"
        aria-label="Go to a section"
        value={reading}
        disabled={chapters.length === 0}
        onChange={(event) => navigate(`/rules#${event.currentTarget.value}`)}
      >
        {chapters.map(({ title, sections }) => (
          <optgroup key={title} label={title}>
            {sections.map((section) => (
              <option key={section} value={anchorOf(section)}>
                {section}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <nav ref={list} class="rules-contents menu-links" aria-label="Contents">
        {chapters.map(({ title, sections }) => (
          <div key={title}>
            <p class="fine">{title}</p>
            {sections.map((section) => (
              <a key={section} href={`#${anchorOf(section)}`} aria-current={anchorOf(section) === reading || undefined}>
                {section}
              </a>
            ))}
          </div>
        ))}
      </nav>
    </div>
  );
}

/** Of these anchors, the last whose section has reached the top of the screen. */
function useSectionInView(anchors: string): string {
  const [reading, setReading] = useState("");
  useEffect(() => {
    const all = anchors.split(" ");
    const look = () => {
      const topOf = (anchor: string) => document.getElementById(anchor)?.getBoundingClientRect().top ?? Infinity;
      // The last sections never reach the top. The reader is at the one that they asked for, if that is in view.
      const atEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
      const asked = all.find((anchor) => `#${anchor}` === location.hash && topOf(anchor) >= 0);
      setReading((atEnd ? (asked ?? all.at(-1)) : all.findLast((anchor) => topOf(anchor) < 120)) ?? all[0] ?? "");
    };
    look();
    addEventListener("scroll", look, { passive: true });
    return () => removeEventListener("scroll", look);
  }, [anchors]);
  return reading;
}
