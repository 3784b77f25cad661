export const WORK = '.cache/conditions';
export const SHIPPED_CONDITIONS = 'public/models/conditions';

/** The same networks, trained as PsySym's were: each against ordinary histories alone. */
export const CONTROLS_ONLY = `${WORK}/controls-only.onnx`;
