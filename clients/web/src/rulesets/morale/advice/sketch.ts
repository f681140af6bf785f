import type { Move, Order, React } from "@gen/morale/v1/orders_pb";
import type { Question } from "@gen/morale/v1/prompts_pb";
import { ChallengeRule } from "@gen/morale/v1/settings_pb";
import { Formation, Option } from "@gen/morale/v1/table_pb";
import type { Advice } from "@gen/v1/analysis_pb";
import type { View } from "@gen/v1/play_pb";
import { Sketch } from "@/kit/advice/sketch";
import { count } from "@/lib/words";
import { offset } from "@/table/geometry";
import { companyIn, type Forces, moraleView } from "../forces";
import { subjectsOf } from "../questions";
import { formationName } from "../terms";
import { traitsOf } from "../troops";

class OrderSketcher {
  readonly sketch: Sketch;
  /** The company that the question is about, and its target. */
  private readonly subject: number;
  private readonly target: number;

  constructor(
    private readonly forces: Forces,
    private readonly view: View,
    question: Question["kind"] | undefined,
  ) {
    this.sketch = new Sketch(forces.unitsIn(view));
    [this.subject = 0, this.target = 0] = subjectsOf(question);
  }

  add(kind: Order["kind"]): void {
    const { sketch } = this;
    switch (kind.case) {
      case "move":
        this.move(kind.value);
        break;
      case "march":
        for (const move of kind.value.moves) this.move(move);
        break;
      case "sequence":
        for (const action of kind.value.actions) this.add(action.kind);
        break;
      case "changeFormation":
        this.form(kind.value);
        break;
      case "fire":
        sketch.fire(kind.value.company, kind.value.target);
        break;
      case "charge":
        sketch.charge(kind.value.company, kind.value.target);
        break;
      case "rally":
      case "hide":
      case "search":
        sketch.say(kind.value.company, kind.case);
        break;
      case "leave":
        sketch.say(kind.value.company, "leave the table");
        break;
      case "appear":
        sketch.place(kind.value.company, kind.value.pose, false);
        sketch.say(kind.value.company, "appear");
        break;
      case "challenge":
        this.challenge(kind.value.target);
        break;
      case "endHalf":
        sketch.say(0, "end the half");
        break;
      default:
        this.answer(kind);
    }
  }

  /** To any question but the call for orders. */
  private answer(kind: Order["kind"]): void {
    const { sketch, subject } = this;
    switch (kind.case) {
      case "react":
        this.react(kind.value);
        break;
      case "pass":
        sketch.aimAt(subject, "let it pass");
        break;
      case "freeShot":
        if (kind.value.fire) sketch.fire(subject, this.target);
        else sketch.say(subject, "hold fire");
        break;
      case "advance": {
        const { advance, distance } = kind.value;
        const from = sketch.poseOf(subject);
        if (advance && from && distance)
          sketch.move(subject, [offset(from, distance)], from.facing, "advance");
        else sketch.say(subject, advance ? "advance" : "stay");
        break;
      }
      case "stake":
        sketch.say(subject, `stake ${count(kind.value.chips, "chip")}`);
        break;
      case "giveUp":
        sketch.say(kind.value.company, "give it up");
        break;
      case "hideCaches":
        for (const block of kind.value.blocks) sketch.outline(this.forces.feature(block));
        break;
    }
  }

  private move({ company: id, path, facing }: Move): void {
    const { sketch } = this;
    const formation = companyIn(moraleView(this.view), id)?.formation;
    const column = sketch.ghosts.get(id)?.column ?? formation !== Formation.LINE;
    const turns = column && path.length > 0;
    sketch.move(id, path, facing ?? (turns ? undefined : sketch.poseOf(id)?.facing));
  }

  private form(change: Pick<React, "company" | "formation" | "facing">): void {
    const { company: id, formation, facing } = change;
    const from = this.sketch.poseOf(id);
    const line = formation === Formation.LINE;
    this.sketch.place(id, from && { x: from.x, y: from.y, facing }, !line);
    const company = companyIn(moraleView(this.view), id);
    const gun = company && traitsOf(company, this.forces.settings).limbers;
    this.sketch.say(
      id,
      gun ? (line ? "unlimber" : "limber up") : `form ${formationName(formation)}`,
    );
  }

  private react(react: React): void {
    const { sketch, subject } = this;
    if (react.option === Option.FIRE) sketch.fire(react.company, subject, "try to fire");
    if (react.option === Option.CHARGE) sketch.charge(react.company, subject, "try to charge");
    if (react.option === Option.FORCE_CHECK) sketch.aimAt(react.company, "force a check");
    if (react.option === Option.CHANGE_FORMATION) this.form(react);
  }

  private challenge(target: number): void {
    const byBattalion = this.forces.settings.challengeRule === ChallengeRule.BATTALION;
    const units = this.forces
      .unitsIn(this.view)
      .filter(({ id, groupId, pose }) => pose && (byBattalion ? groupId : id) === target);
    for (const { id } of units) this.sketch.aimAt(id, "challenge");
  }
}

/** `view` is the table before the order. */
export function sketchOf(forces: Forces, view: View, { side, order }: Advice): Sketch {
  const asked = view.questions.find((question) => question.side === side)?.rules;
  const question = asked?.case === "morale" ? asked.value.kind : undefined;
  const sketcher = new OrderSketcher(forces, view, question);
  if (order?.kind.case === "morale") sketcher.add(order.kind.value.kind);
  if (order?.kind.case === "deploy") {
    for (const { unit, pose, column } of order.kind.value.placements)
      sketcher.sketch.place(unit, pose, column);
  }
  return sketcher.sketch;
}
