/**
 * What the host offers that the installed typings, which describe generation 13, do not.
 * `types14` is foundry-vtt-types 14.366.0, and the other sources are working systems.
 */
export const ADDITIONS: Record<string, string> = {
  "foundry.data.operators": "types14, common/data/operators.d.mts",
  "CONFIG.ChatMessage.modes": "dnd5e, module/applications/dice/roll-configuration-dialog.mjs",
  "ChatMessage.applyMode": "crucible",
  "Roll.prototype._prepareChatRenderContext": "draw-steel, src/module/rolls/power.mjs",
  "prototype.detachWindow": "types14, client/applications/api/application.d.mts",
  "prototype.renderChild": "types14, client/applications/api/application.d.mts",
  "prototype.attachWindow": "types14, client/applications/api/application.d.mts",
  "HTMLProseMirrorElement.prototype.open":
    "types14, client/applications/elements/prosemirror-editor.d.mts; on 13, foundryvtt#12061",
  "HTMLProseMirrorElement.prototype.save": "types14, client/applications/elements/prosemirror-editor.d.mts",
  "prototype.formDisabledCallback": "types14, client/applications/elements/form-element.d.mts",
  "ChatPopout.prototype.message": "types14, client/applications/sidebar/apps/chat-popout.d.mts",
  "ui.chat._shouldShowNotifications": "types14, client/applications/sidebar/tabs/chat.d.mts",
  "ui.chat.processMessage": "types14, client/applications/sidebar/tabs/chat.d.mts",
  "ui.chat.scrollBottom": "types14, client/applications/sidebar/tabs/chat.d.mts",
  "ui.chat.updateMessage": "types14, client/applications/sidebar/tabs/chat.d.mts",
};
