import "./rules.css";
import { useEffect } from "preact/hooks";
import type { Rule } from "../api/generated";
import { useQuery } from "../api/query";
import { catalogue } from "../app/league";
import { route } from "../app/router";
import { useTitle } from "../app/useTitle";
import { Loaded } from "../ui/states";
import { chaptersOf } from "./contents";

const anchorOf = (section: string) => section.toLowerCase().replace(/\W+/g, "-");

export function RulesPage() {
  useTitle("Rules");
  const answer = useQuery("ListRules", {}, ["league", "offer"]);
  return (
    <div class="page rules">
      <div class="rules-heading">
        <h1>Rules</h1>
        <p class="quiet">Every number here is the one in force right now.</p>
      </div>
      <Loaded answer={answer}>{({ items }) => <Rulebook rules={items} />}</Loaded>
    </div>
  );
}

function Rulebook({ rules }: { rules: Rule[] }) {
  const target = route.value.hash;
  const games = catalogue.data.value?.items;
  // The rules arrive after the browser has looked for the anchor.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the games reorder the sections
  useEffect(() => {
    document.getElementById(target)?.scrollIntoView();
  }, [target, games]);
  const chapters = chaptersOf([...new Set(rules.map((rule) => rule.section))], games?.map((game) => game.name) ?? []);
  const sections = chapters.flatMap((chapter) => chapter.sections);
  return (
    <>
      <nav class="rules-contents" aria-label="Contents">
        {chapters.map((chapter) => (
          <div key={chapter.title}>
            <p class="fine">{chapter.title}</p>
            {chapter.sections.map((section) => (
              <a key={section} href={`#${anchorOf(section)}`}>
                {section}
              </a>
            ))}
          </div>
        ))}
      </nav>
      <div class="stack loose">
        {sections.map((section) => (
          <section key={section} id={anchorOf(section)} class="card stack">
            <h2>{section}</h2>
            <ul>
              {rules
                .filter((rule) => rule.section === section)
                .map((rule) => (
                  <li
                    key={rule.id}
                    id={rule.id}
                    class="rule"
                    aria-current={rule.id === target ? "location" : undefined}
                  >
                    <a href={`#${rule.id}`}>{rule.id}</a>
                    <p>
                      {rule.text.split("`").map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part))}
                    </p>
                  </li>
                ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
