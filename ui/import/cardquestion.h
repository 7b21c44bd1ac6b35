#pragma once

#include "core/store/cards.h"

#include <QWidget>

class QComboBox;
class QRadioButton;

namespace clgauge {

// Asks whether a log is from a card that the window knows, or from somebody else's. A log rarely tells more than the
// model's name, and a stranger's card of the same model must not pass for an older driver on this one.
class CardQuestion : public QWidget
{
    Q_OBJECT

public:
    CardQuestion();

    void setCards(const Cards& cards);
    // Shows where these runs would go now. Neither answer is marked if they differ.
    void showAnswerFor(const QList<Run>& runs);
    // The RunHeader::chosenCard that the answer gives to a run; empty where the automatic match already agrees.
    CardKey keyFor(const Run& run);

signals:
    void answered();

private:
    Cards m_cards;
    QHash<CardKey, CardKey> m_strangers; // A before and an after of somebody else's stay on one card.
    QRadioButton* m_known;
    QComboBox* m_card;
    QRadioButton* m_other;
};

} // namespace clgauge
