import type { Annotation, Eyes } from "@gen/v1/archive_pb";
import { batch, effect, type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Adviser } from "@/battle/adviser";
import { fieldOf } from "@/battle/field";
import { addressOf } from "@/battle/review/address";
import { placeOfNote } from "@/battle/review/timeline";
import type { RuleSets } from "@/kit/rule-sets";
import { reasonOf } from "@/net/connection";
import type { Box } from "@/table/geometry";
import { Viewport } from "@/table/viewport";
import { arrowEnds, Notes } from "./notes/notes";
import { type Opened, openReplay } from "./open-replay";
import type { Replay } from "./replay";

export type Tab = "play" | "log" | "moments" | "notes" | "about";

/** All of the replay screen that outlasts a change of eyes. */
export class ReplaySession {
  readonly notes: Notes;
  readonly extent: Box;
  readonly viewport: Viewport;
  readonly tab = signal<Tab>("play");
  readonly folded = signal(false);
  readonly dialog = signal<ComponentChildren>(null);
  readonly adviser = new Adviser(() => this.address);
  /** Why the last thing asked for was not done. */
  readonly refusal = signal("");
  /** The eyes that are being fetched. */
  readonly awaited = signal<Eyes | undefined>(undefined);
  /** Counts the times that the form has been asked for, each of which gives it the focus. */
  readonly focusRequests = signal(0);
  /** Whether the focus was last moved by the keyboard, and not by a click. */
  tabbing = false;
  private readonly current: Signal<Replay>;
  private readonly stop: () => void;
  private request = 0;

  constructor(
    { replay, objection = "" }: Opened,
    private readonly ruleSets: RuleSets,
  ) {
    this.current = signal(replay);
    this.notes = new Notes(replay.id, replay.scenario, replay.review.eyes);
    this.notes.list.value = replay.review.annotations;
    this.extent = replay.rules.extent(replay.scenario);
    this.viewport = new Viewport(this.extent);
    this.viewport.field = () => fieldOf(this.current.peek());
    this.refusal.value = objection;
    this.stop = effect(() => {
      // Arrows are drawn on the table that they will be shown with.
      if (!this.notes.draftAt(this.replay.place)) this.notes.setDrawing(false);
    });
  }

  get replay(): Replay {
    return this.current.value;
  }

  get address(): string {
    const { id, place, review } = this.replay;
    return addressOf(id, place, review.eyes);
  }

  show(tab: Tab): void {
    batch(() => {
      this.tab.value = tab;
      this.folded.value = false;
    });
  }

  closeDialog(): void {
    this.dialog.value = null;
  }

  /** Shows the refusal, if there is one. */
  async attempt(work: () => Promise<void>): Promise<void> {
    this.refusal.value = "";
    try {
      await work();
    } catch (error) {
      this.refusal.value = reasonOf(error);
      this.show("play");
    }
  }

  /** Fetches the battle afresh, with these eyes, and stays at the step. The latest call wins. */
  async look(eyes: Eyes): Promise<void> {
    const request = ++this.request;
    this.awaited.value = eyes;
    await this.attempt(async () => {
      const { replay, objection } = await openReplay(this.replay.id, eyes, this.ruleSets);
      if (request !== this.request) return replay.close();
      this.changeTo(replay);
      if (objection) throw new Error(objection);
    });
    if (request === this.request) this.awaited.value = undefined;
  }

  /** Goes to a comment or a bookmark, and brings its arrows into sight. */
  visit(note: Annotation): void {
    this.replay.goToPlace(placeOfNote(note));
    this.viewport.reveal(arrowEnds(note));
  }

  /** Goes to the draft's step, with the eyes that the step needs. */
  async returnToDraft(): Promise<void> {
    if (this.notes.needsDraftEyes) await this.look(this.notes.draftEyes);
    const draft = this.notes.draft.peek();
    if (draft) this.visit(draft);
  }

  /** Opens the form for a new comment, or for one to be changed. */
  write(note?: Annotation): void {
    batch(() => {
      this.replay.goTo(this.replay.index.value);
      if (note && !this.notes.unsent) this.visit(note);
      if (note) this.notes.edit(note);
      else this.notes.begin(this.replay.place);
      this.show("play");
      this.focusRequests.value++;
    });
  }

  close(): void {
    this.request++;
    this.stop();
    this.replay.close();
  }

  private changeTo(next: Replay): void {
    const old = this.replay;
    const { step, aside } = old.place;
    batch(() => {
      next.goToPlace({ step, aside: next.review.eyes === old.review.eyes ? aside : 0 });
      next.speed.value = old.speed.value;
      next.playing.value = old.playing.value;
      this.notes.eyes = next.review.eyes;
      this.notes.list.value = next.review.annotations;
      this.current.value = next;
    });
    old.close();
  }
}
