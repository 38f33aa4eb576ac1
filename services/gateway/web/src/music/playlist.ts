/** Every track once in a random order, then again in another, and never one twice in a row. */
export class Playlist<Track extends { id: string }> {
  private heard = new Set<string>();
  private last: string | undefined;

  constructor(private readonly random = Math.random) {}

  /** `tracks` may differ from one call to the next. */
  next(tracks: Track[]): Track | undefined {
    if (tracks.every(({ id }) => this.heard.has(id))) this.heard.clear();
    const due = tracks.filter(({ id }) => !this.heard.has(id) && id !== this.last);
    const track = due[Math.floor(this.random() * due.length)] ?? tracks[0];
    if (track) this.note(track);
    return track;
  }

  /** Counts a track that the listener picked. */
  note({ id }: Track): void {
    this.heard.add(id);
    this.last = id;
  }
}
