/** @param {number} id @returns {Gamepad | null | undefined} */
function gamepad(id) {
  try {
    return navigator.getGamepads()[id];
  } catch {
    // A page in a frame may not be allowed any.
    return null;
  }
}

/** @param {number} id @returns {Float32Array} */
export function state(id) {
  const pad = gamepad(id);
  if (!pad?.connected) return new Float32Array();
  return Float32Array.from({ length: 20 }, (_, at) =>
    at < 4 ? (pad.axes[at] ?? 0) : Number(pad.buttons[at - 4]?.pressed ?? false),
  );
}

/** @param {number} id @param {number} strongMagnitude @param {number} duration */
export function rumble(id, strongMagnitude, duration) {
  const motors = gamepad(id)?.vibrationActuator;
  motors?.playEffect("dual-rumble", { strongMagnitude, duration }).catch(() => {});
}
