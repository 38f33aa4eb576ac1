// Plays a song on any audio context, live or offline. It is fetched only when music is first wanted.
import { playDrum } from "./drums";
import { playNote } from "./instruments";
import { type Change, DEFAULT_VOLUME, DRUM_CHANNEL, readSong, type Song } from "./song";

/** Leaves room for a full band. The limiter catches what is louder still. */
const MIX_LEVEL = 0.3;
const ECHO = { seconds: 0.28, level: 0.45, feedback: 0.3, hertz: 2800 };
/** For the last notes to fade. */
const TAIL_S = 1.5;
/** A change glides for about this long, or it would click. */
const GLIDE_S = 0.004;

interface Strip {
  input: GainNode;
  bend: ConstantSourceNode | undefined;
  parameters: Record<Change["what"], AudioParam | undefined>;
}

export class Rendition {
  /** On the context's clock. */
  readonly endsAt: number;
  private readonly song: Song;
  private readonly mix: GainNode;
  private readonly limiter: AudioNode;
  private readonly echo: AudioNode;
  private readonly strips = new Map<number, Strip>();
  private nextNote = 0;
  private nextChange = 0;

  /** Throws if the file cannot be played. Nothing sounds until it is scheduled. */
  constructor(
    file: Uint8Array,
    output: AudioNode,
    private readonly startsAt: number,
  ) {
    const { context } = output;
    this.song = readSong(file);
    this.endsAt = startsAt + this.song.seconds + TAIL_S;
    this.mix = new GainNode(context, { gain: MIX_LEVEL });
    this.limiter = new DynamicsCompressorNode(context, { threshold: -8, knee: 4, ratio: 14, attack: 0.002 });
    this.mix.connect(this.limiter).connect(output);
    this.echo = new DelayNode(context, { delayTime: ECHO.seconds });
    const dulled = this.echo.connect(new BiquadFilterNode(context, { frequency: ECHO.hertz, Q: -3 }));
    dulled.connect(new GainNode(context, { gain: ECHO.feedback })).connect(this.echo);
    dulled.connect(new GainNode(context, { gain: ECHO.level })).connect(this.mix);
  }

  /** Hands the context all that begins before this time on its clock. Call it again and again, a little ahead. */
  scheduleUntil(time: number): void {
    const { notes, changes } = this.song;
    const horizon = time - this.startsAt;
    for (let change = changes[this.nextChange]; change && change.at < horizon; change = changes[++this.nextChange]) {
      const parameter = this.stripOf(change.channel).parameters[change.what];
      parameter?.setTargetAtTime(change.value, this.startsAt + change.at, GLIDE_S);
    }
    // After a stall, what is overdue would sound all at once.
    const now = this.mix.context.currentTime - this.startsAt;
    for (let note = notes[this.nextNote]; note && note.at < horizon; note = notes[++this.nextNote]) {
      if (note.until < now) continue;
      const { input, bend } = this.stripOf(note.channel);
      if (note.channel === DRUM_CHANNEL) playDrum(input, note, this.startsAt);
      else playNote(input, note, this.startsAt, bend);
    }
  }

  stop(): void {
    this.limiter.disconnect();
    this.echo.disconnect();
    for (const { bend } of this.strips.values()) bend?.stop();
  }

  private stripOf(channel: number): Strip {
    const known = this.strips.get(channel);
    if (known) return known;
    const { context } = this.mix;
    const input = new GainNode(context, { gain: DEFAULT_VOLUME });
    const panner = new StereoPannerNode(context);
    const send = new GainNode(context, { gain: 0 });
    input.connect(panner).connect(this.mix);
    // Echoed drums would blur the beat.
    if (channel !== DRUM_CHANNEL) input.connect(send).connect(this.echo);
    // An oscillator that can be bent costs several times more.
    const bends = this.song.changes.some((each) => each.channel === channel && each.what === "bend" && each.value);
    const bend = bends ? new ConstantSourceNode(context, { offset: 0 }) : undefined;
    bend?.start();
    const strip = {
      input,
      bend,
      parameters: { volume: input.gain, pan: panner.pan, echo: send.gain, bend: bend?.offset },
    };
    this.strips.set(channel, strip);
    return strip;
  }
}
