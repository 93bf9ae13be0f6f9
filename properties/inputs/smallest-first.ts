import * as fc from "fast-check";

/** Fresh inputs to try in each smaller shape. `chain` tries one, and so misses rare failures. */
const ATTEMPTS = 30;

/** Arbitraries are made on demand, so that loading a theorem costs nothing. */
type Choice<Input> = () => fc.Arbitrary<Input>;

/** What shrinking needs to know about an input. */
interface Origin<Input> {
  arbitrary: fc.Arbitrary<Input>;
  context: unknown;
  untried: Choice<Input>[];
  random: fc.Random;
}

/** One of several arbitraries. It shrinks to the first of them that fails, and then within that. */
export class SmallestFirst<Input> extends fc.Arbitrary<Input> {
  constructor(private readonly choices: Choice<Input>[]) {
    super();
  }

  generate(random: fc.Random): fc.Value<Input> {
    const index = random.nextInt(0, this.choices.length - 1);
    const arbitrary = this.choices[index]();
    const { value, context } = arbitrary.generate(random, undefined);
    const untried = this.choices.slice(0, index);
    return new fc.Value(value, { arbitrary, context, untried, random: random.clone() });
  }

  shrink(input: Input, origin: unknown): fc.Stream<fc.Value<Input>> {
    return fc.stream(candidates(input, origin as Origin<Input>));
  }

  canShrinkWithoutContext(_value: unknown): _value is Input {
    return false;
  }
}

function* candidates<Input>(input: Input, origin: Origin<Input>): Generator<fc.Value<Input>> {
  const random = origin.random.clone();
  const from = (arbitrary: fc.Arbitrary<Input>, found: fc.Value<Input>): fc.Value<Input> =>
    new fc.Value(found.value, { arbitrary, context: found.context, untried: [], random });

  for (const choice of origin.untried) {
    const smaller = choice();
    for (let i = 0; i < ATTEMPTS; i++) yield from(smaller, smaller.generate(random, undefined));
  }
  for (const shrunk of origin.arbitrary.shrink(input, origin.context)) {
    yield from(origin.arbitrary, shrunk);
  }
}
