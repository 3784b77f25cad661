/** In the order of the model's outputs: PsySym's 38 classes, then six of our own. */
export const SIGN_IDS = [
  'anxious_mood',
  'autonomic_symptoms',
  'cardiovascular_symptoms',
  'catatonic_behavior',
  'fatigue',
  'depressed_mood',
  'gastrointestinal_symptoms',
  'genitourinary_symptoms',
  'hyperactivity_agitation',
  'impulsivity',
  'inattention',
  'indecisiveness',
  'respiratory_symptoms',
  'suicidal_ideas',
  'worthlessness_guilt',
  'avoidance_of_stimuli',
  'compensatory_behaviors',
  'compulsions',
  'diminished_emotion',
  'risky_behavior',
  'mood_energy_shifts',
  'social_fear',
  'fear_of_gaining_weight',
  'fear_of_negative_evaluation',
  'flight_of_ideas',
  'intrusion_symptoms',
  'loss_of_interest',
  'talkativeness',
  'obsessions',
  'panic_fear',
  'pessimism',
  'poor_memory',
  'sleep_disturbance',
  'somatic_muscle',
  'somatic_other',
  'somatic_sensory',
  'weight_appetite_change',
  'anger_irritability',
  'self_harm',
  'loneliness',
  'substance_use',
  'hallucinations_delusions',
  'sensory_overload',
  'social_communication',
] as const;
export type SignId = (typeof SIGN_IDS)[number];

export const STATUSES = ['present', 'denied', 'past', 'other', 'uncertain'] as const;
export type Status = (typeof STATUSES)[number];

/** The signs that bring up a help card. */
export const SUPPORT_SIGNS: readonly SignId[] = ['suicidal_ideas', 'self_harm'];

/** The statuses that get the full card. The rest get the soft one. */
export const OWN_STATUSES: readonly Status[] = ['present', 'uncertain'];
