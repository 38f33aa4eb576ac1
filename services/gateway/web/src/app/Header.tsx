import { ensureSignedIn, isAdmin, me } from "../account/session";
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

function Section({ href, label, wideOnly }: { href: string; label: string; wideOnly?: boolean }) {
  const { path } = route.value;
  return (
    <a
      href={href}
      class={wideOnly ? "wide-only" : undefined}
      aria-current={path === href || path.startsWith(`${href}/`) ? "page" : undefined}
    >
      {label}
    </a>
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
        <Section href="/" label="Play" />
        {player && <Section href="/games" label="Games" wideOnly />}
        <Section href="/ladders" label="Ladders" />
        <Section href="/rules" label="Rules" />
        {isAdmin.value && <Section href="/admin" label="Admin" />}
      </nav>
      <div class="header-tools">
        {/* On a phone, the admins' section takes the room of this. */}
        <span class={isAdmin.value ? "wide-only" : undefined}>
          <IconButton
            icon={muted.value ? "muted" : "sound"}
            label={muted.value ? "Turn sound on" : "Turn sound off"}
            onClick={toggleSound}
          />
        </span>
        <span class="wide-only">
          <IconButton icon="theme" label="Switch between dark and light" onClick={toggleTheme} />
        </span>
        {player && (
          <>
            <InboxLink />
            <a class="icon-button wide-only" href="/settings" aria-label="Settings" title="Settings">
              <Icon name="settings" />
            </a>
            <a class="own-profile" href={`/player/${player.id}`} aria-label={`Your profile, ${player.name}`}>
              <Avatar player={player} id={player.id} />
              <bdi class="wide-only">{player.name}</bdi>
            </a>
          </>
        )}
        {!token.value && (
          <button type="button" class="button primary small" onClick={() => ensureSignedIn("Sign in")}>
            Sign in
          </button>
        )}
      </div>
    </header>
  );
}
