import { CampaignEyes } from "@gen/v1/campaign_room_pb";
import { expect, test, vi } from "vitest";
import { Room } from "./room";
import { testCampaign } from "./test-campaign";

function slowRoom() {
  const asked = [];
  const read = (_, eyes) => new Promise((give, refuse) => asked.push({ eyes, give, refuse }));
  const until = (readings) => vi.waitFor(() => expect(asked).toHaveLength(readings));
  return { room: new Room("c", undefined, read), asked, until };
}

const titled = (title) => testCampaign({ theatre: { title } });

test("news during a reading causes one more, and a caller waits for that", async () => {
  const { room, asked, until } = slowRoom();
  room.refresh();
  room.refresh();
  const seen = room.refresh().then(() => room.theatre.title);
  expect(asked).toHaveLength(1);
  asked[0].give(titled("old"));
  await until(2);
  asked[1].give(titled("new"));
  expect(await seen).toBe("new");
  expect(asked).toHaveLength(2);
});

test("an answer for eyes that have been given up is never shown", async () => {
  const { room, asked, until } = slowRoom();
  room.refresh();
  room.lookWith(CampaignEyes.SECOND);
  asked[0].give(titled("everything"));
  await until(2);
  expect(room.loaded).toBe(false);
  expect(asked[1].eyes).toBe(CampaignEyes.SECOND);
});

test("a failed reading keeps what was known, and the next clears the failure", async () => {
  const { room, asked } = slowRoom();
  await Promise.all([room.refresh(), asked[0].give(titled("known"))]);
  await Promise.all([room.refresh(), asked[1].refuse(new Error("No."))]);
  expect([room.theatre.title, room.failure.value?.message]).toEqual(["known", "No."]);
  await Promise.all([room.refresh(), asked[2].give(titled("again"))]);
  expect([room.theatre.title, room.failure.value]).toEqual(["again", undefined]);
});
