import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { ensureSignedIn, isAdmin, me } from "../account/session";
import { WorkCount } from "../admin/WorkCount";
import { token } from "../api/token";
import { InboxLink } from "../inbox/InboxLink";
import { muted, playSound } from "../lib/sound";
import { Avatar } from "../players/Avatar";
import { IconButton } from "../ui/buttons";
import { Icon } from "../ui/Icon";
import logo from "../ui/logo.svg";
import { leagueName } from "./league";
import { route } from "./router";
import { toggleTheme } from "./theme";

function toggleSound() {
  muted.value = !muted.value;
  playSound("move");
}

/** A narrow screen keeps these in sight, and has the rest in its menu. */
const IN_SIGHT = ["/", "/season", "/ladders"];

function sections(): [href: string, label: string][] {
  const all: [string, string, boolean?][] = [
    ["/", "Play"],
    ["/games", "Games", me.value !== null],
    ["/fixtures", "Fixtures", me.value !== null],
    ["/tournaments", "Tournaments"],
    ["/season", "Season"],
    ["/ladders", "Ladders"],
    ["/clans", "Clans"],
    ["/chat", "Chat"],
    ["/trust", "Trust", me.value !== null],
    ["/rules", "Rules"],
    ["/admin", "Admin", isAdmin.value],
  ];
  return all.filter(([, , shown = true]) => shown).map(([href, label]) => [href, label]);
}

function Section({ href, label, roomyOnly }: { href: string; label: string; roomyOnly?: boolean }) {
  const path = route.value.path.replace(/^\/(race|club)\b/, "/season").replace(/^\/scores\b/, "/ladders");
  return (
    <a
      href={href}
      class={roomyOnly ? "roomy-only" : undefined}
      aria-current={path === href || path.startsWith(`${href}/`) ? "page" : undefined}
    >
      {label} {href === "/admin" && <WorkCount />}
    </a>
  );
}

const soundLabel = () => (muted.value ? "Turn sound on" : "Turn sound off");
const THEME_LABEL = "Switch between dark and light";

function Menu() {
  const menu = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    if (route.value) menu.current?.togglePopover(false);
  });
  return (
    <>
      <button type="button" class="icon-button menu-button" popovertarget="site-menu">
        <Icon name="menu" />
        <span class="spoken">Menu</span> <WorkCount />
      </button>
      <div ref={menu} id="site-menu" class="site-menu" popover="auto">
        <nav class="menu-links" aria-label="More sections">
          {sections().map(([href, label]) => !IN_SIGHT.includes(href) && <Section key={href} {...{ href, label }} />)}
          {me.value && <Section href="/winnings" label="Winnings" />}
          {me.value && <Section href="/settings" label="Settings" />}
        </nav>
        <div class="row">
          <IconButton icon={muted.value ? "muted" : "sound"} label={soundLabel()} onClick={toggleSound} />
          <IconButton icon="theme" label={THEME_LABEL} onClick={toggleTheme} />
        </div>
      </div>
    </>
  );
}

export function Header() {
  const player = me.value;
  return (
    <header class="site-header">
      <a class="brand" href="/">
        <img src={logo} alt="Lobby of" width={28} height={28} />
        <bdi>{leagueName.value}</bdi>
      </a>
      <nav aria-label="Sections">
        {sections().map(([href, label]) => (
          <Section key={href} href={href} label={label} roomyOnly={!IN_SIGHT.includes(href)} />
        ))}
      </nav>
      <div class="header-tools">
        <span class="roomy-only">
          <IconButton icon={muted.value ? "muted" : "sound"} label={soundLabel()} onClick={toggleSound} />
          <IconButton icon="theme" label={THEME_LABEL} onClick={toggleTheme} />
        </span>
        {player && (
          <>
            <InboxLink />
            <a class="icon-button roomy-only" href="/settings" aria-label="Settings" title="Settings">
              <Icon name="settings" />
            </a>
            <a class="own-profile" href={`/player/${player.id}`} aria-label={`Your profile, ${player.name}`}>
              <Avatar player={player} id={player.id} />
              <bdi>{player.name}</bdi>
            </a>
          </>
        )}
        {!token.value && (
          <button type="button" class="button primary small" onClick={() => ensureSignedIn("Sign in")}>
            Sign in
          </button>
        )}
        <Menu />
      </div>
    </header>
  );
}
