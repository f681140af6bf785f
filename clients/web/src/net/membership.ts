import { Membership } from "@gen/v1/account_pb";
import { connection } from "./connection";

export function isMember(): boolean {
  return connection.account.value?.membership === Membership.MEMBER;
}
