/** Links to the page's own fragments, so that a tab can be shared and survives a reload. */
export function Tabs(props: { label: string; tabs: (readonly [id: string, name: string])[]; current: string }) {
  return (
    <nav class="segments" aria-label={props.label}>
      {props.tabs.map(([id, name]) => (
        <a key={id} href={`#${id}`} aria-current={id === props.current || undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
