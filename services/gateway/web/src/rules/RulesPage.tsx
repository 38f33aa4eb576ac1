import "./rules.css";
import { useEffect, useState } from "preact/hooks";
import type { Rule } from "../api/generated";
import { useQuery } from "../api/query";
import { catalogue } from "../app/league";
import { route } from "../app/router";
import { useTitle } from "../app/useTitle";
import { counted } from "../lib/format";
import { MusicCredits } from "../music/MusicCredits";
import { Empty, Loaded } from "../ui/states";
import { Contents } from "./Contents";
import { anchorOf, chaptersOf, isFound, splitAtWords, wordsOf } from "./chapters";

export function RulesPage() {
  useTitle("Rules");
  const answer = useQuery("ListRules", {}, ["league", "offer"]);
  return (
    <div class="page rules">
      <div class="rules-heading">
        <h1>Rules</h1>
        <p class="quiet">
          Every number here is the one in force right now. Anyone can <a href="/record">check the league</a>.
        </p>
      </div>
      <Loaded answer={answer}>{({ items }) => <Rulebook rules={items} />}</Loaded>
    </div>
  );
}

function Rulebook({ rules }: { rules: Rule[] }) {
  const visit = route.value;
  const games = catalogue.data.value?.items;
  const [search, setSearch] = useState("");
  // The rules arrive after the browser has looked for the anchor.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the games reorder the sections
  useEffect(() => {
    const target = document.getElementById(visit.hash);
    if (target?.closest("[hidden]")) setSearch("");
    requestAnimationFrame(() => target?.scrollIntoView());
  }, [visit, games]);
  const words = wordsOf(search);
  const found = new Set(rules.filter((rule) => isFound(rule, words)));
  const chaptersWith = (some: Iterable<Rule>) =>
    chaptersOf(
      Array.from(some, (rule) => rule.section),
      games?.map((game) => game.name) ?? [],
    );
  const searchFor = (text: string) => {
    setSearch(text);
    scrollTo(0, 0);
  };
  return (
    <>
      <Contents chapters={chaptersWith(found)} search={search} onSearch={searchFor} />
      <div class="stack loose">
        <p class={words.length && found.size ? "quiet" : "spoken"} role="status">
          {words.length > 0 && `${found.size} of ${counted(rules.length, "rule")}`}
        </p>
        {found.size === 0 && (
          <Empty icon="search" title="No rule has those words">
            <button type="button" class="button" onClick={() => searchFor("")}>
              Show all rules
            </button>
          </Empty>
        )}
        {chaptersWith(rules)
          .flatMap((chapter) => chapter.sections)
          .map((section) => {
            const own = rules.filter((rule) => rule.section === section);
            // What a search leaves out is only hidden, so that the music plays on.
            return (
              <section
                key={section}
                id={anchorOf(section)}
                class="card stack"
                hidden={!own.some((rule) => found.has(rule))}
              >
                <h2>{section}</h2>
                <ul>
                  {own.map((rule) => (
                    <RuleRow key={rule.id} rule={rule} words={words} hidden={!found.has(rule)} />
                  ))}
                </ul>
                {own.some((rule) => rule.id === "music.credits") && <MusicCredits />}
              </section>
            );
          })}
      </div>
    </>
  );
}

function RuleRow({ rule, words, hidden }: { rule: Rule; words: string[]; hidden: boolean }) {
  const marked = (text: string) =>
    splitAtWords(text, words).map((piece, index) =>
      index % 2 ? <mark key={`${index} ${piece}`}>{piece}</mark> : piece,
    );
  return (
    <li id={rule.id} class="rule" hidden={hidden} aria-current={rule.id === route.value.hash ? "location" : undefined}>
      <a href={`#${rule.id}`}>{rule.id}</a>
      <p>
        {rule.text.split("`").map((part, index) => (index % 2 ? <code key={part}>{marked(part)}</code> : marked(part)))}
      </p>
    </li>
  );
}
