import type { SignId } from '../../analysis/signs.ts';

/** Every sign in plain words, under its theme, in the order shown. */
export const THEMES = [
  {
    name: 'Mood and outlook',
    signs: {
      depressed_mood: 'Low or empty mood',
      loss_of_interest: 'Loss of interest or pleasure',
      pessimism: 'Hopelessness',
      worthlessness_guilt: 'Worthlessness or guilt',
      diminished_emotion: 'Feeling numb',
      anger_irritability: 'Anger or irritability',
      mood_energy_shifts: 'Big swings in mood or energy',
    },
  },
  {
    name: 'Staying safe',
    signs: { suicidal_ideas: 'Thoughts of suicide', self_harm: 'Self-harm' },
  },
  {
    name: 'Sleep and energy',
    signs: {
      sleep_disturbance: 'Trouble with sleep',
      fatigue: 'Exhaustion',
      hyperactivity_agitation: 'Restlessness',
      catatonic_behavior: 'Freezing or slowing down',
    },
  },
  {
    name: 'Worry and fear',
    signs: {
      anxious_mood: 'Worry or dread',
      panic_fear: 'Panic',
      avoidance_of_stimuli: 'Avoiding things out of fear',
      intrusion_symptoms: 'Flashbacks or nightmares',
      obsessions: 'Thoughts that will not stop',
      compulsions: 'Rituals or checking',
    },
  },
  {
    name: 'Other people',
    signs: {
      loneliness: 'Loneliness or withdrawing',
      social_fear: 'Fear of social situations',
      fear_of_negative_evaluation: 'Fear of being judged',
      social_communication: 'Trouble with social cues',
    },
  },
  {
    name: 'Thinking and senses',
    signs: {
      inattention: 'Trouble focusing',
      poor_memory: 'Forgetfulness',
      indecisiveness: 'Trouble deciding',
      flight_of_ideas: 'Racing thoughts',
      hallucinations_delusions: 'Voices, visions or paranoia',
      sensory_overload: 'Sensory overload',
    },
  },
  {
    name: 'Eating and weight',
    signs: {
      weight_appetite_change: 'Change in appetite or weight',
      fear_of_gaining_weight: 'Fear of gaining weight',
      compensatory_behaviors: 'Trying to make up for eating',
    },
  },
  {
    name: 'Impulses and habits',
    signs: {
      impulsivity: 'Acting without thinking',
      risky_behavior: 'Reckless behaviour',
      talkativeness: 'Talking a lot, or fast',
      substance_use: 'Trouble with alcohol or drugs',
    },
  },
  {
    name: 'The body',
    signs: {
      cardiovascular_symptoms: 'Racing heart or chest pain',
      respiratory_symptoms: 'Shortness of breath',
      autonomic_symptoms: 'Sweating, chills or dizziness',
      gastrointestinal_symptoms: 'Stomach trouble',
      genitourinary_symptoms: 'Sexual, period or bladder trouble',
      somatic_muscle: 'Tense, aching or shaking muscles',
      somatic_sensory: 'Odd sensations, or feeling unreal',
      somatic_other: 'Headaches or other complaints',
    },
  },
] satisfies { name: string; signs: Partial<Record<SignId, string>> }[];

export const SIGN_NAMES = Object.fromEntries(
  THEMES.flatMap((theme) => Object.entries(theme.signs)),
) as Record<SignId, string>;
