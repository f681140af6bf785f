import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes, JSX } from "preact";

type Native = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "icon" | "label">;

interface Props extends Native {
  /** `closed` looks disabled, but can be pressed to learn why. */
  look?: "primary" | "plain" | "quiet" | "danger" | "closed";
  icon?: LucideIcon;
}

export function Button({ look = "plain", icon: Icon, children, ...native }: Props): JSX.Element {
  return (
    <button type="button" class={`button ${look}`} {...native}>
      {Icon && <Icon size={20} aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({
  icon: Icon,
  label,
  ...native
}: Native & { icon: LucideIcon; label: string }): JSX.Element {
  return (
    <button type="button" class="button icon" aria-label={label} title={label} {...native}>
      <Icon size={22} aria-hidden />
    </button>
  );
}
