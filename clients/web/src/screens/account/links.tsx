import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { confirmEmail, joinClub, signInByLink } from "@/net/account";
import { connection, reasonOf } from "@/net/connection";
import { hasName } from "@/net/guest";
import { isMember } from "@/net/membership";
import { type Filled, Form } from "../forms/Form";
import { Field, NameField, PasswordField } from "../forms/fields";
import { SignInLink } from "../Masthead";
import { Leaflet } from "../Page";

// Mail filters and chat previews fetch links, so each of these is spent only by its button.

interface Props {
  token: string;
}

function Finished({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <Leaflet title={title}>
      <p role="status">{children}</p>
      <Link href="/" class="button primary">
        Go to the front page
      </Link>
    </Leaflet>
  );
}

export function Claim({ token }: Props): JSX.Element {
  const [, navigate] = useLocation();
  const account = connection.account.value;
  const known = account?.hasPassword ? account.user?.name : undefined;
  const claim = async ({ text }: Filled): Promise<void> => {
    const name = known ?? text("name").trim();
    await signInByLink("claim", { token, name, password: text("new-password") });
    navigate("/club", { replace: true });
  };
  return (
    <Leaflet title="Run this club">
      <p>
        This link makes you the administrator, who admits members and looks after the club. It works
        once.
      </p>
      <Form submit="Become the administrator" onSubmit={claim}>
        {known ? (
          <p>
            You are signed in as <b>{known}</b>, and keep your password and your battles.
          </p>
        ) : (
          <>
            <NameField />
            <PasswordField label="Choose a password" kind="new-password" />
          </>
        )}
      </Form>
    </Leaflet>
  );
}

export function Reset({ token }: Props): JSX.Element {
  const [done, setDone] = useState(false);
  // Not offered sooner, or a password manager might fill it in and rename her unawares.
  const [needsName, setNeedsName] = useState(false);
  const reset = async ({ text }: Filled): Promise<void> => {
    const link = { token, name: text("name").trim(), password: text("new-password") };
    await signInByLink("reset", link).catch((error: unknown) => {
      if (/\bname\b/.test(reasonOf(error))) setNeedsName(true);
      throw error;
    });
    setDone(true);
  };
  if (done) {
    return (
      <Finished title="Your password is set">
        You are signed in as <b>{connection.user.value?.name}</b>, and signed out everywhere else.
      </Finished>
    );
  }
  return (
    <Leaflet title="Choose a new password">
      <Form submit="Set the password" onSubmit={reset}>
        {needsName && (
          <Field label="A new name" name="name" autocomplete="username" required maxLength={40} />
        )}
        <PasswordField label="New password" kind="new-password" />
      </Form>
    </Leaflet>
  );
}

export function ConfirmMail({ token }: Props): JSX.Element {
  const [done, setDone] = useState(false);
  const confirm = async (): Promise<void> => {
    await confirmEmail(token);
    setDone(true);
  };
  if (done) {
    return (
      <Finished title="Your address is confirmed">
        Halfbound can now mail you when it is your turn, or if you forget your password.
      </Finished>
    );
  }
  return (
    <Leaflet title="Confirm your mail address">
      <p>If you did not give Halfbound this address, close the page. Nothing more will be sent.</p>
      <Form submit="Confirm the address" onSubmit={confirm} />
    </Leaflet>
  );
}

export function Welcome({ token }: Props): JSX.Element {
  const user = connection.user.value;
  if (isMember()) {
    return (
      <Finished title="You are a member">
        You are in the club as <b>{user?.name}</b>. Take a seat, or start a battle of your own.
      </Finished>
    );
  }
  return (
    <Leaflet title="Welcome to the club">
      <p>This link admits you to the club, whose members fight miniatures battles here.</p>
      <Form submit="Join the club" onSubmit={({ text }) => joinClub(token, text("name").trim())}>
        {hasName() ? (
          <p>
            You will join as <b>{user?.name}</b>.
          </p>
        ) : (
          <Field
            label="Your name"
            hint="No password is needed: this browser remembers you."
            name="name"
            autocomplete="nickname"
            required
            maxLength={40}
          />
        )}
      </Form>
      {!user && (
        <p>
          Already have a password? <SignInLink>Sign in first</SignInLink>.
        </p>
      )}
    </Leaflet>
  );
}
