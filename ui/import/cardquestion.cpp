#include "ui/import/cardquestion.h"

#include "core/model/text.h"

#include <QComboBox>
#include <QGridLayout>
#include <QRadioButton>

namespace clgauge {

CardQuestion::CardQuestion()
    : m_known(new QRadioButton(tr("This &card:")))
    , m_card(new QComboBox)
    , m_other(new QRadioButton(tr("Somebody &else's card")))
{
    m_card->setAccessibleName(tr("Known card"));
    m_card->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_other->setToolTip(tr("Its runs are kept apart, and compared with yours card against card."));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_known, 0, 0);
    grid->addWidget(m_card, 0, 1);
    grid->addWidget(m_other, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);

    connect(m_known, &QRadioButton::clicked, this, &CardQuestion::answered);
    connect(m_other, &QRadioButton::clicked, this, &CardQuestion::answered);
    connect(m_card, &QComboBox::activated, m_known, &QRadioButton::click);
}

void CardQuestion::setCards(const Cards& cards)
{
    m_cards = cards;
    m_card->clear();
    for (const Card& card : m_cards.all())
        m_card->addItem(dotted({oneLine(card.name), m_cards.placeOf(card)}));
    m_known->setEnabled(m_card->count() > 0);
    m_card->setEnabled(m_card->count() > 0);
}

void CardQuestion::showAnswerFor(const QList<Run>& runs)
{
    QSet<const Card*> cards;
    for (const Run& run : runs)
        cards << m_cards.find(CardIdentity::of(run).key());
    const Card* card = cards.size() == 1 ? *cards.begin() : nullptr;
    if (card)
        m_card->setCurrentIndex(static_cast<int>(card - m_cards.all().constData()));
    for (QRadioButton* button : {m_known, m_other}) {
        button->setAutoExclusive(false);
        button->setChecked(cards.size() == 1 && (button == m_known) == (card != nullptr));
        button->setAutoExclusive(true);
    }
}

CardKey CardQuestion::keyFor(const Run& run)
{
    const CardKey own = CardIdentity::of(run.device).key();
    const Card* match = m_cards.find(own);
    if (m_known->isChecked()) {
        const Card& chosen = m_cards.all().at(m_card->currentIndex());
        return &chosen == match ? CardKey() : chosen.key;
    }
    if (match && !m_strangers.contains(match->key))
        m_strangers.insert(match->key, CardIdentity::unique().key());
    return match ? m_strangers.value(match->key) : CardKey();
}

} // namespace clgauge
