// The link to a question, and the curl that asks it.

import { h } from "../../common/dom.js";
import { fold } from "../../common/fields.js";
import { t } from "../words.js";

export function share({ label, link, curls, notify }) {
  const copy = (id, text) => async () => {
    getSelection().selectAllChildren(document.getElementById(id));
    document.getElementById(id).select?.();
    // The clipboard is closed to a page served over plain HTTP, as on a club's own network.
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    notify(t(copied || document.execCommand("copy") ? "share.copied" : "share.copy_by_hand"));
  };
  const send = () => navigator.share({ title: document.title, url: link }).catch(() => {}); // it rejects when dismissed
  return h(
    "section.panel.share",
    h("label", { for: "link" }, label),
    h(
      "div.row",
      h("input", {
        id: "link",
        type: "text",
        readonly: true,
        value: link,
        onfocus: (event) => event.target.select(),
      }),
      h("button", { id: "copy-link", onclick: copy("link", link) }, t("share.copy")),
      "share" in navigator && h("button", { id: "send-link", onclick: send }, t("share.send")),
    ),
    h("p.hint", t("share.hint")),
    curls.length > 0 &&
      fold(
        { id: "curl", title: t("share.curl") },
        curls.map((curl, index) => [
          h("pre", { id: `curl-${index}`, tabindex: 0 }, curl),
          h("button", { onclick: copy(`curl-${index}`, curl) }, t("share.copy_curl")),
        ]),
      ),
  );
}
