import "./clubs.css";

/** A sun on a round shield, and a crystal on a swallow-tailed banner. It is decoration: name the club beside it. */
export function ClubCrest({ club }: { club: string }) {
  return (
    <svg class="club-crest" data-club={club} viewBox="0 0 32 32" aria-hidden="true">
      {club === "bitcoinia" ? (
        <>
          <path d="M3 3h26v13c0 7-6 12-13 15C9 28 3 23 3 16z" />
          <path
            class="charge"
            d="M16 11a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM16 6v2M16 22v2M7 15h2M23 15h2M9.6 8.6 11 10M21 20l1.4 1.4M22.4 8.6 21 10M11 20l-1.4 1.4"
          />
        </>
      ) : (
        <>
          <path d="M4 2h24v29l-12-5.5L4 31z" />
          <path class="charge" d="M12.5 7.5h7L23 12l-7 9.5L9 12zM9 12h14M16 21.5 13.5 12 16 7.5l2.5 4.5z" />
        </>
      )}
    </svg>
  );
}
