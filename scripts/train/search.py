"""The small-BERT paper's Hyperband search. The best trial's values are then trained in full."""

import json
from dataclasses import replace
from pathlib import Path

import optuna

from finetune import MODELS, ROWS, SEED, Run, finetune
from recipes import SMALL_BERT

TRIALS = 8
MAX_EPOCHS = 3
KAGGLE = ROWS / f"{SMALL_BERT.rows}.json"
RECORD = Path("data/papers/search.json")


def objective(trial: optuna.Trial) -> float:
    recipe = replace(
        SMALL_BERT,
        epochs=MAX_EPOCHS,
        dropout=trial.suggest_float("dropout", 0.2, 0.5),
        units=trial.suggest_int("units", 16, 64),
        rate=trial.suggest_float("rate", 1e-5, 5e-5),
        decay_steps=trial.suggest_int("decay_steps", 10_000, 20_000),
        decay_rate=trial.suggest_float("decay_rate", 1e-5, 1e-3, log=True),
        weight_decay=trial.suggest_float("weight_decay", 0.001, 0.1, log=True),
        beta1=trial.suggest_float("beta1", 0.9, 0.99, log=True),
        beta2=trial.suggest_float("beta2", 0.999, 0.99999, log=True),
        epsilon=trial.suggest_float("epsilon", 1e-8, 1e-6, log=True),
    )
    run = Run(recipe, KAGGLE)
    try:
        for epoch in run.epochs():
            accuracy = run.validate()
            trial.report(accuracy, epoch)
            if epoch < MAX_EPOCHS and trial.should_prune():
                raise optuna.TrialPruned
        return accuracy
    finally:
        run.checkpoint.unlink(missing_ok=True)


def main() -> None:
    study = optuna.create_study(
        study_name="small-bert",  # Hyperband deals trials to its brackets by this name
        direction="maximize",
        sampler=optuna.samplers.RandomSampler(SEED),
        pruner=optuna.pruners.HyperbandPruner(1, MAX_EPOCHS, reduction_factor=2),
    )
    study.optimize(objective, TRIALS)
    trials = [
        {**trial.params, "validation": list(trial.intermediate_values.values())}
        for trial in study.trials
    ]
    RECORD.write_text(json.dumps(trials, indent=2) + "\n")
    best = replace(SMALL_BERT, **study.best_params)
    finetune(best, KAGGLE, MODELS / "small-bert-searched")


if __name__ == "__main__":
    main()
