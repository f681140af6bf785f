import type { JSX } from "preact";
import { Link, Redirect, useSearchParams } from "wouter-preact";
import { addPassword, askForResetLink, signIn } from "@/net/account";
import { connection } from "@/net/connection";
import { nextIn } from "../addresses";
import { type Filled, Form } from "../forms/Form";
import { Field, NameField, PasswordField } from "../forms/fields";
import { Leaflet } from "../Page";

function WhoField(): JSX.Element {
  const label = connection.club.value?.sendsMail ? "Your name or mail address" : "Your name";
  return <Field label={label} name="name" autocomplete="username" autocapitalize="off" required />;
}

export function SignIn(): JSX.Element {
  const [query] = useSearchParams();
  const account = connection.account.value;
  if (account?.hasPassword) return <Redirect to={nextIn(query)} replace />;
  return (
    <Leaflet title="Sign in">
      {account && (
        <p>
          This browser has been playing as <b>{account.user?.name}</b>. Those battles will become
          yours when you sign in.
        </p>
      )}
      <Form
        submit="Sign in"
        onSubmit={({ text }) => signIn(text("name").trim(), text("current-password"))}
      >
        <WhoField />
        <PasswordField label="Password" kind="current-password" />
      </Form>
      <p>
        <Link href="/forgotten-password">I have forgotten my password</Link>
      </p>
      <p>
        New here? <Link href="/sign-up">Make an account</Link>. If you have played without a
        password, add one on the device that you used, and your battles will follow you.
      </p>
    </Leaflet>
  );
}

export function SignUp(): JSX.Element {
  if (connection.account.value?.hasPassword) return <Redirect to="/" replace />;
  return (
    <Leaflet title="Make an account">
      <p>With a password, you can carry on your battles from any device.</p>
      <Form
        submit="Make the account"
        onSubmit={({ text }) => addPassword(text("name").trim(), text("new-password"))}
      >
        <NameField />
        <PasswordField label="Choose a password" kind="new-password" />
      </Form>
    </Leaflet>
  );
}

async function mailLink({ text }: Filled): Promise<string> {
  await askForResetLink(text("name").trim());
  return "If that account has a confirmed mail address, a link is on its way there.";
}

export function ForgottenPassword(): JSX.Element {
  return (
    <Leaflet title="Forgotten password">
      {connection.club.value?.sendsMail ? (
        <>
          <Form submit="Mail me a link" onSubmit={mailLink}>
            <WhoField />
          </Form>
          <p>If no mail comes, ask the club's administrator, who can make a link for you.</p>
        </>
      ) : (
        <p>
          This server sends no mail. Ask the club's administrator for a reset link, with which you
          can choose a new password.
        </p>
      )}
      <p>
        <Link href="/sign-in">Back to signing in</Link>
      </p>
    </Leaflet>
  );
}
