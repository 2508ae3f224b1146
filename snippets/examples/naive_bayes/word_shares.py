"""Spam and ordinary messages use different words."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.datasets import load_messages
from snippets.plain.bag_of_words import count_words, learn_vocabulary

messages = load_messages()
english = messages["language"] == "en"
texts, y = messages["text"][english], messages["label"][english] == "spam"
vocabulary = learn_vocabulary(texts)
X = count_words(texts, vocabulary)

words = ["claim", "free", "cash", "now", "call", "you", "the", "dinner"]
columns = [vocabulary[word] for word in words]
for k, label in enumerate(["ham messages", "spam messages"]):
    counts = X[y == k].sum(axis=0)
    share = 100 * counts[columns] / counts.sum()
    plt.bar(np.arange(len(words)) + 0.4 * k - 0.2, share, 0.4, label=label)
plt.xticks(range(len(words)), words)
plt.xlabel("word")
plt.ylabel("share of the class's words (%)")
plt.legend(loc="upper left")
plt.show()
