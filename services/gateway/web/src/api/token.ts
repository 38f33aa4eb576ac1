import { computed } from "@preact/signals";
import { stored } from "../lib/stored";

/** The signed-in player's token; null for a guest. */
export const token = stored<string | null>("token", null);

/** Made up by a guest for their first practice game. It signs nobody in. */
export const guestToken = stored<string | null>("guest-token", null);

/** What requests and the socket are sent with. */
export const bearerToken = computed(() => token.value ?? guestToken.value);
