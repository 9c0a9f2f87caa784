import type { ChatMessage } from "../../core/documents/chat-message.ts";
import { game } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import type { Data } from "../../shared/data.ts";
import { h, iconButton, parseHTML } from "../dom.ts";
import { TextEditor } from "../text-editor.ts";

async function contentOf(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  const hasOwnContent = parseHTML(message.content).childElementCount > 0;
  if (!message.isRoll || (hasOwnContent && !isPrivate)) {
    return TextEditor.enrichHTML(message.content, {
      secrets: message.speakerActor?.isOwner ?? game.user.isGM,
    });
  }
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate, message })))).join("");
}

function headerOf(message: ChatMessage): HTMLElement {
  const author = message.author?.name ?? "";
  const isHidden = message.isRoll && !message.isContentVisible;
  const recipients = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const remove = iconButton("Delete Message", "fa-trash", {
    class: "icon message-delete",
    onclick: () => message.delete(),
  });
  const flavor = h("span", { class: "flavor-text" }, isHidden && `${author} privately rolled some dice`);
  if (!isHidden) flavor.innerHTML = message.flavor;
  return h(
    "header",
    { class: "message-header" },
    h("h4", { class: "message-sender" }, isHidden ? author : message.alias),
    h("span", { class: "message-metadata" }, game.user.isGM && remove),
    recipients && !isHidden && h("span", { class: "whisper-to" }, `To: ${recipients}`),
    flavor.hasChildNodes() && flavor,
  );
}

export async function renderMessage(message: ChatMessage, options: Data): Promise<HTMLElement> {
  const model = message.system as { renderHTML?: (options: Data) => Promise<HTMLElement> };
  if (model.renderHTML) {
    const own = await model.renderHTML(options);
    Hooks.callAll("renderChatMessageHTML", message, own);
    return own;
  }
  const content = Object.assign(h("div", { class: "message-content" }), {
    innerHTML: await contentOf(message),
  });
  const classes = ["chat-message message", message.whisper.length > 0 && "whisper", message.blind && "blind"];
  const attributes = { class: classes.filter(Boolean).join(" "), "data-message-id": message.id };
  const element = h("li", attributes, headerOf(message), content);
  Hooks.callAll("renderChatMessageHTML", message, element, {
    message: message.toObject(false),
    user: game.user,
  });
  return element;
}
