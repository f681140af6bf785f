import {
  ForgottenPasswordRequestSchema,
  NewGuestRequestSchema,
  SetEmailRequestSchema,
  SetPasswordRequestSchema,
  SignInRequestSchema,
  SignOutRequestSchema,
  UseLinkRequestSchema,
} from "@gen/v1/account_pb";
import { connection } from "./connection";
import { hasName, presentCookie, takeName } from "./guest";
import { submit } from "./http";

export async function signIn(name: string, password: string): Promise<void> {
  await submit("POST", "/api/sign-in", SignInRequestSchema, { name, password });
  await presentCookie();
}

export async function signOut(everywhere: boolean): Promise<void> {
  await submit("POST", "/api/sign-out", SignOutRequestSchema, { everywhere });
  await connection.reopen();
}

/** For a guest, or a newcomer, who is made one first. */
export async function addPassword(name: string, password: string): Promise<void> {
  if (!connection.user.peek()) await takeName(name);
  await submit("PUT", "/api/password", SetPasswordRequestSchema, { name, password });
  await presentCookie();
}

export async function changePassword(currentPassword: string, password: string): Promise<void> {
  await submit("PUT", "/api/password", SetPasswordRequestSchema, { currentPassword, password });
  await presentCookie();
}

export function setEmail(email: string, currentPassword: string): Promise<void> {
  return submit("PUT", "/api/email", SetEmailRequestSchema, { email, currentPassword });
}

export function askForResetLink(name: string): Promise<void> {
  return submit("POST", "/api/forgotten-password", ForgottenPasswordRequestSchema, { name });
}

export function confirmEmail(token: string): Promise<void> {
  return submit("POST", "/api/confirm", UseLinkRequestSchema, { token });
}

export async function signInByLink(
  kind: "claim" | "reset",
  link: { token: string; name: string; password: string },
): Promise<void> {
  await submit("POST", `/api/${kind}`, UseLinkRequestSchema, link);
  await presentCookie();
}

/** The name is for someone who has none yet. */
export async function joinClub(clubInvitation: string, name: string): Promise<void> {
  // The server leaves a known browser its name, even if that is no name at all.
  if (connection.user.peek() && !hasName()) await takeName(name);
  const guest = { name: connection.user.peek()?.name ?? name, clubInvitation };
  await submit("POST", "/api/guests", NewGuestRequestSchema, guest);
  await presentCookie();
}
