// The same code runs in Node and in a page.
import { createAnalyzer } from 'undertone';

async function main() {
  const analyzer = await createAnalyzer();
  const one = await analyzer.analyze('I feel hopeless');
  const many = await analyzer.analyzeMany(['', 'I feel hopeless']);
  const signal = AbortSignal.timeout(20);
  const long = Array.from({ length: 50_000 }, (_, index) => `Parcel ${index} left the depot.`);
  const aborted = await analyzer.analyzeMany(long, { signal }).catch((error) => error.name);
  analyzer.dispose();
  const disposed = await analyzer.analyze('').catch((error) => error.message);
  return JSON.stringify({ one, many, aborted, disposed });
}

main()
  .catch(String)
  .then((report) => {
    if (globalThis.document) document.body.textContent = report;
    else console.log(report);
  });
