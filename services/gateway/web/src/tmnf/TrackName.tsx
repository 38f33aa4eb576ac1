import { useQuery } from "../api/query";

/** The name of a track that is or was a week's. */
export function TrackName({ uid }: { uid: string }) {
  const { data, problem } = useQuery("GetTrack", { uid });
  return <bdi>{data?.name ?? (problem ? "The week's track" : "…")}</bdi>;
}
