// Whether the referee can hear songs: the microphone, or the song model while it is on its way or has failed.
import { ask } from "/shell/connection.js";
import { h, region } from "/shell/dom.js";
import { t } from "/shell/words.js";
import { deaf, loading, megabytes, microphone } from "/views/microphone.js";

/** @import { Follow } from "/shell/connection.js" */

const MEANWHILE = { deaf: t("pablo-page-table-judges"), fetching: (sizes) => t("pablo-page-fetching-speech", sizes) };

/** @param {{failure: string | null, fetched?: number[]}} model */
function songModel({ failure, fetched }) {
  if (failure) return deaf(MEANWHILE.deaf, failure, () => ask("songs.retry"));
  if (!fetched) return loading(null, t("pablo-page-getting-ready"));
  return loading(fetched, t("pablo-page-fetching-songs", { done: fetched[0], total: fetched[1] }));
}

/** @param {Follow} follow */
export function ears(follow) {
  const usual = microphone(follow, MEANWHILE);
  const element = region("div.ears", {}, (model) => (model ? h("div.microphone", {}, songModel(model)) : usual));
  follow(({ sound, songs }) => {
    const awaited = !sound.deaf && (songs.loading || songs.failure);
    element.update(awaited && { failure: songs.failure, fetched: songs.fetched?.map(megabytes) });
  });
  return element;
}
