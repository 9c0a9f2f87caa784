import Handlebars from "handlebars";
import { messageView } from "../core/documents/chat-message.ts";
import { documentWindows } from "../core/documents/document.ts";
import { installCore } from "../core/install.ts";
import { runtime } from "../core/runtime.ts";
import { registerCoreHelpers, templates } from "../core/templates.ts";
import { escapeHTML } from "../core/utils/text.ts";
import type { Generation } from "../shared/protocol.ts";
import { ApplicationV2 } from "./apps/application.ts";
import { ChatPopout } from "./apps/chat-popout.ts";
import { DETACHING } from "./apps/detach.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { DocumentSheetV2 } from "./apps/document-sheet.ts";
import { FilePicker } from "./apps/file-picker.ts";
import { FormDataExtended } from "./apps/form-data.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-application.ts";
import { DocumentSheetConfig, sheetOf } from "./apps/sheet-config.ts";
import { ActorSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { instances } from "./apps/window-stack.ts";
import { cleanHTML } from "./clean-html.ts";
import { defineElements, HTMLProseMirrorElement } from "./elements.ts";
import { Tour } from "./first-visit.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./handlebars.ts";
import { TextEditor } from "./text-editor.ts";
import { canvas } from "./ui/board.ts";
import { saveLog } from "./ui/chat-log.ts";
import { renderMessage } from "./ui/chat-message.ts";
import { createDialog } from "./ui/document-dialogs.ts";
import { ui } from "./ui/interface.ts";
import { notifications } from "./ui/notifications.ts";

const applications = {
  api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
  apps: { DocumentSheetConfig, FilePicker },
  elements: { HTMLProseMirrorElement },
  handlebars: { getTemplate, loadTemplates, renderTemplate },
  instances,
  sheets: { ActorSheetV2, ItemSheetV2 },
  sidebar: { apps: { ChatPopout } },
  ux: { FormDataExtended, TextEditor },
};

/** Everything that a system's script can see as it loads. */
export function installGlobals(generation: Generation, lang: string): void {
  installCore({
    generation,
    lang,
    storage: localStorage,
    namespace: { applications, nue: { Tour }, utils: { cleanHTML } },
  });
  Object.assign(globalThis, { Handlebars, ui, canvas });
  if (generation >= 14) Object.assign(ApplicationV2.prototype, DETACHING);
  Object.assign(documentWindows, { sheetOf, createDialog });
  Object.assign(messageView, { render: renderMessage, saveLog });
  templates.render = renderTemplate;
  runtime.notifyError = (message) => notifications.error(escapeHTML(message));
  registerCoreHelpers();
  defineElements();
}
