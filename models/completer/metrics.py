"""The paper's measures of generated steps, with small scoring models in place of its large ones."""

from collections.abc import Sequence
from statistics import mean, pstdev
from types import SimpleNamespace

_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
_BATCH = 16


class Scorer:
    """`seq2seq` gives BARTScore: the mean log-probability of the reference's tokens given the written text."""

    def __init__(self, seq2seq: str) -> None:
        from transformers import AutoModel, AutoModelForSeq2SeqLM, AutoTokenizer

        self._encoder = AutoTokenizer.from_pretrained(_ENCODER), AutoModel.from_pretrained(_ENCODER).eval()
        self._seq2seq = AutoTokenizer.from_pretrained(seq2seq), AutoModelForSeq2SeqLM.from_pretrained(seq2seq).eval()

    def _bert_score(self, written: str, reference: str) -> float:
        """F1 of greedy matching between the two texts' token states, without idf weights or rescaling."""
        import torch

        tokenizer, model = self._encoder
        ours, theirs = (
            torch.nn.functional.normalize(
                model(**tokenizer(text, return_tensors="pt", truncation=True)).last_hidden_state[0, 1:-1], dim=1
            )
            for text in (written or ".", reference)
        )
        likeness = ours @ theirs.T
        precision, recall = likeness.max(dim=1).values.mean().item(), likeness.max(dim=0).values.mean().item()
        return 2 * precision * recall / (precision + recall)

    def _bart_scores(self, written: Sequence[str], references: Sequence[str]) -> list[float]:
        import torch

        tokenizer, model = self._seq2seq
        sources, targets = (
            tokenizer(list(texts), return_tensors="pt", padding=True, truncation=True)
            for texts in (written, references)
        )
        labels = targets.input_ids.masked_fill(targets.attention_mask == 0, -100)
        logits = model(input_ids=sources.input_ids, attention_mask=sources.attention_mask, labels=labels).logits
        losses = torch.nn.functional.cross_entropy(logits.flatten(0, 1).float(), labels.flatten(), reduction="none")
        return (-losses.view_as(labels).sum(dim=1) / targets.attention_mask.sum(dim=1)).tolist()

    def scores(self, written: Sequence[str], references: Sequence[str]) -> dict[str, float]:
        import torch

        from models.training import low_precision

        starts = range(0, len(written), _BATCH)
        with torch.no_grad(), low_precision():
            bert = mean(map(self._bert_score, written, references))
            bart = mean(
                s for at in starts for s in self._bart_scores(written[at : at + _BATCH], references[at : at + _BATCH])
            )
        return overlap_scores(written, references) | {"bertscore": round(100 * bert, 2), "bartscore": round(bart, 2)}


def overlap_scores(written: Sequence[str], references: Sequence[str]) -> dict[str, float]:
    """BLEU-1 to 4, ROUGE-2 with its standard error, and METEOR without WordNet's synonyms, in percent."""
    from nltk.translate.meteor_score import single_meteor_score
    from rouge_score.rouge_scorer import RougeScorer
    from rouge_score.tokenize import tokenize
    from sacrebleu import BLEU

    pairs, rouge = list(zip(references, written, strict=True)), RougeScorer(["rouge2"])
    no_synonyms = SimpleNamespace(synsets=lambda word: [])
    scores = {
        f"bleu{n}": BLEU(lowercase=True, max_ngram_order=n).corpus_score(written, [references]).score
        for n in range(1, 5)
    }
    each = [100 * rouge.score(*pair)["rouge2"].fmeasure for pair in pairs]
    scores |= {"rouge2": mean(each), "rouge2_error": pstdev(each) / len(each) ** 0.5}
    scores["meteor"] = 100 * mean(
        single_meteor_score(*(tokenize(text, None) for text in pair), wordnet=no_synonyms) for pair in pairs
    )
    return {name: round(score, 2) for name, score in scores.items()}
