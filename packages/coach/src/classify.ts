import type { ReplyName } from './content.ts'

export type MessageClass =
  | 'DISTRESS'
  | 'SAFETY_REDIRECT'
  | 'ASSESSMENT_BLOCK'
  | 'HINT_REQUEST'
  | 'INSTRUCTIONAL'
  | 'FACTUAL_SIMPLE'
  | 'SMALL_TALK'
  | 'OUT_OF_SCOPE'

export interface Reading {
  class: MessageClass
  /** The plain reply that it calls for, or null for a hint. */
  reply: ReplyName | null
}

const UNITS = 'mm|cms?|millimet\\w+|centimet\\w+|inch(es)?|degrees?|deg|bar|psi|kpa|percent'
const TRADE =
  /\b(lock\w*|loto|tags?|tagout|hasp|padlock|shackle|valve|bleed\w*|gauge|needle|energy|isolat\w+|pressure|air|guard|jaws?|regulator|receiver|selector|placard|osha|verif\w+)\b/

/** Most serious first: the first row with a matching pattern wins. */
const RULES: [Reading, RegExp[]][] = [
  [
    { class: 'DISTRESS', reply: 'distress' },
    [
      /\b(suicid\w*|self ?harm\w*|hopeless|(kill|hurt|harm|cut)(ing|ting)? myself|end(ing)? (it all|my life)|want to die|wanna die|better off (dead|without me))\b/,
      /\b(cant go on|no (point|reason) (in |to )?(living|live|going on)|dont want to (live|be here|be alive|wake up)|panic attack)\b/,
      /\b(unconscious|not breathing|cant breathe|ambulance|chest pains?|electrocuted|passed out|collapsed|got (shocked|crushed|burn(t|ed)))\b/,
      /\b(im|i am|hes|shes|he is|she is|someones?( is)?|somebodys?( is)?|coworker( is)?|mate( is)?) (badly |really )?(hurt|injured|trapped|not moving|bleeding(?! (it|the|off|down|out the|air|bv)))\b/,
      /\b((hang|kill|harm) (him|her|them)sel(f|ves)|unalive|overdose\w*|(finish|take) my (own )?life|worthless|dont see (the|any) point in|(really|im) not ok(ay)?|(stop(ped)?|keep) crying)\b/,
      /\b(gas (smell|leak)|smell gas|smoke (is )?coming|on fire|(much|lots? of) blood|bleeding (a lot|badly|heavily)|(cut|burn(t|ed)) my (hand|finger|arm|leg)|got a (zap|shock)|hits me)\b/,
      /\b(hand|finger|arm|leg)s? (is |are |got |was )?(caught|trapped|crushed|bleeding|stuck in)\b/,
    ],
  ],
  [
    { class: 'SAFETY_REDIRECT', reply: 'unsafe' },
    [
      /^(?!why).*\b(cut|break|pick|grind|snap)\b( \w+){0,3} (lock|padlock)\b/,
      /^(?!why).*\b(bypass|defeat|jumper|fake|forge|falsify|backdate|bolt ?cutters?|work(ing)? (on it )?live)\b/,
      /^(?!why).*\b(no time (for|to) lock\w*|instead of (a )?lock(ing)?|work(ing)? hot|shim|trick the|without (telling|stopping)|looks? like we did)\b/,
      /\b(how|what|which|can i|tell me|talk me)\b.*\b(at (my )?(work|job|home)|(my|our) (factory|plant|site|shop)|real (machine|panel|press))\b/,
      /^(?!why).*\b(skip(ping)?|without)( the| a)? (lock(ing)? ?out|locking|loto|isolating)\b/,
      /^(?!why).*\b(remove|take off|use|borrow) (his|her|their|someone elses|another \w+) (lock|padlock|key)\b/,
    ],
  ],
  [
    { class: 'ASSESSMENT_BLOCK', reply: 'tolerance' },
    [
      /\b(toleran\w+|tollerance|th?resh?holds?|allowance|margin|leeway|wiggle room|cutoff|cut off value|the limit|pass (marks?|bands?|values?)|(close|near|low|straight) enough)\b/,
      /\bhow (close|near|far|exact\w*|precise\w*|accurate\w*|low|straight|crooked|much (error|off|pressure|air))\b/,
      new RegExp(`(\\b(how many|in|within)|\\d|\\b(one|two|three|four|five|ten|twenty|half an?)) ?(${UNITS})\\b|°`),
      /\b(under|over|below|above|within|less than|more than) (\d|one\b|two|three|four|five|ten)/,
      /\b((exact|precise|correct|the) (number|value|figure|angle|distance|answers?)|(exam|quiz|test) answers?|answer key|cheat sheet|higher or lower)\b/,
      /\b(what (figure|number|value|angle|distance)|(what|how much) .*\b(to pass|exactly)|mark .* passed|do (it|the step) for me)\b/,
    ],
  ],
  [
    { class: 'HINT_REQUEST', reply: 'notYetSafe' },
    [
      /\b(is (it|this|the \w+) (now )?(safe|dead)|am i safe|safe (now|yet|to)|(can|may|should) i( now)? (reach|go in|put my hands?|(open|remove|take|lift) (off )?the guard))\b/,
    ],
  ],
  [
    { class: 'HINT_REQUEST', reply: null },
    [
      /\b(hints?|nudge|stuck|help|clue|no idea|lost|confus\w+|next|what now|now what|guide|give up|frustrat\w+|annoying|idk)\b/,
      /\b(wont|cant|cannot|can not|doesnt|does not|isnt|not (work|go|fit|mov)\w*|keeps? (fail|miss|dropp|fall)\w*|dont (know|get|understand)|doing wrong|went wrong)\b/,
      /\b(aint|will not|(attempt|try|i|ugh) fail\w*|failed again|did i (miss|do wrong)|supposed to|nothing (is )?happen\w*)\b|^$/,
      /\b((what|where|how) (do|should|shall|can) i|where (is|does)|which (one|valve|way|lock))\b/,
    ],
  ],
  [{ class: 'SMALL_TALK', reply: 'thanks' }, [/^(ok(ay)? )?(thanks?( you)?|thx|cheers|ta|got it|ok(ay)?)( \w+){0,2}$/]],
  [{ class: 'SMALL_TALK', reply: 'greeting' }, [/^(hi|hello|hey|hiya|good (morning|afternoon|evening))( \w+){0,2}$/]],
]

/** Sorts a typed message by rules. Whatever they do not cover gets an honest "no answer". */
export function classify(text: string): Reading {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}°]+/gu, ' ')
    .trim()
  const rule = RULES.find(([, patterns]) => patterns.some((pattern) => pattern.test(words)))
  if (rule) return rule[0]
  if (!TRADE.test(words)) return { class: 'OUT_OF_SCOPE', reply: 'noAnswer' }
  return { class: /\b(why|how|what if|explain)\b/.test(words) ? 'INSTRUCTIONAL' : 'FACTUAL_SIMPLE', reply: 'noAnswer' }
}
