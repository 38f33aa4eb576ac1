/** A guest has an id for their practice games, but no name and no profile. */
export const isGuest = (id: string) => id.startsWith("guest-");
