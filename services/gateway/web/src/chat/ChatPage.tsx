import "./channels.css";
import { useEffect } from "preact/hooks";
import type { ChatChannel } from "../api/generated";
import { useQuery } from "../api/query";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { Missing } from "../ui/states";
import { Chat } from "./Chat";
import { ChannelRoom, keepAnnounced } from "./channelRoom";
import type { Terms } from "./outbox";
import { Polls } from "./Polls";
import { useRoom, useTerms } from "./room";
import { type Mutes, useMutes, useShownLines } from "./useShownLines";

/** Without a name, the first channel. */
export function ChatPage({ name }: { name?: string }) {
  const { terms, problem } = useTerms();
  const answer = useQuery("ListChatChannels", { page_size: 200 }, ["league", "offer"]);
  const channels = answer.data?.items;
  const channel = channels?.find((each) => name === undefined || each.name === name);
  if (channels && !channel) return <NotFound what="page" />;
  if (channels && channel && terms) return <Channels channels={channels} channel={channel} terms={terms} />;
  return (
    <div class="page narrow">
      <Missing problem={answer.problem ?? problem} />
    </div>
  );
}

function Channels({ channels, channel, terms }: { channels: ChatChannel[]; channel: ChatChannel; terms: Terms }) {
  const mutes = useMutes();
  useTitle(`${channel.title} chat`);
  useEffect(() => keepAnnounced(channels, terms.relays), [channels, terms.relays]);
  return (
    <div class={channel.has_polls ? "page channels with-polls" : "page channels"}>
      <h1>{channel.title} chat</h1>
      <nav aria-label="Channels">
        {channels.map(({ name, title }) => (
          <a key={name} href={`/chat/${name}`} aria-current={name === channel.name ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <section class="card channel" aria-label="Chat">
        <ChannelChat channel={channel} terms={terms} mutes={mutes} />
      </section>
      {channel.has_polls && <Polls key={channel.id} channel={channel} terms={terms} mutes={mutes} />}
    </div>
  );
}

/** A game's channel, as a part of another page. */
export function GameChannel({ name }: { name: string }) {
  const { terms, problem } = useTerms();
  const mutes = useMutes();
  const answer = useQuery("ListChatChannels", { page_size: 200 }, ["league", "offer"]);
  const channel = answer.data?.items.find((each) => each.name === name);
  useEffect(() => channel && terms && keepAnnounced([channel], terms.relays), [channel, terms]);
  if (!channel || !terms) return <Missing problem={answer.problem ?? problem} />;
  return <ChannelChat channel={channel} terms={terms} mutes={mutes} />;
}

function ChannelChat({ channel, terms, mutes }: { channel: ChatChannel; terms: Terms; mutes: Mutes }) {
  const room = useRoom(() => new ChannelRoom(channel, terms), channel.id, terms);
  const hidden = useQuery("GetChatHiding", { channel: channel.name }, ["chat", "hidden"]).data;
  const lines = useShownLines(room, mutes).filter(
    ({ id, author }) => hidden && !hidden.message_ids.includes(id) && !hidden.author_ids.includes(author),
  );
  const reach = room.reach.value;
  return (
    <Chat room={room} lines={lines} mutes={mutes} channel={channel.name} audience="Public: anyone can read this">
      {lines.length === 0 && reach !== "down" && (
        <p class="chat-notice quiet">{reach === "live" && hidden ? "Nobody has written yet." : "Connecting…"}</p>
      )}
    </Chat>
  );
}
