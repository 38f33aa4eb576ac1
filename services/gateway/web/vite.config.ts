import { defineConfig } from "vite";

const league = process.env.LEAGUE_URL ?? "http://127.0.0.1:8000";

export default defineConfig({
  build: {
    outDir: "../league_gateway/static",
    emptyOutDir: true,
    target: "es2022",
  },
  server: { proxy: { "/api": { target: league, ws: true } } },
});
