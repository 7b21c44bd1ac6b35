#include "ui/pages/run/targetchooser.h"

#include "core/analysis/devicematch.h"
#include "core/model/names.h"
#include "ui/widgets/plaintext.h"

#include <QCheckBox>
#include <QGridLayout>

namespace clgauge {

TargetChooser::TargetChooser()
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(2);
    grid->addWidget(new QLabel(tr("Measure in turn:")), 0, 0);
    grid->setColumnStretch(3, 1);
    hide();
}

void TargetChooser::setCandidates(const QList<Target>& candidates, const QList<TargetKey>& preferredKeys)
{
    m_candidates = candidates;
    QList<std::tuple<TargetKey, QString, bool>> signature;
    for (const Target& target : candidates)
        signature.append({target.key(), target.driver.name, preferredKeys.contains(target.key())});
    if (std::exchange(m_signature, signature) == signature)
        return;

    qDeleteAll(std::exchange(m_boxes, {}));
    const bool isOneCard = std::ranges::all_of(candidates, [&](const Target& target) {
        return CardIdentity::of(target.device).matches(CardIdentity::of(candidates.first().device));
    });
    for (const Target& target : candidates) {
        const QString name = driverName(target.device, target.driver);
        const QString driver =
            QStringLiteral("%1 (%2)").arg(name, target.source.isAdded() ? tr("added") : target.source.title());
        auto* box = new QCheckBox(plainButtonText(isOneCard ? driver : cardName(target.device) + ", " + name));
        box->setToolTip(plainToolTip(target.title() + u'\n' + target.driver.library));
        box->setMinimumWidth(60);
        box->setChecked(candidates.size() == 1 || preferredKeys.contains(target.key()));
        connect(box, &QCheckBox::toggled, this, &TargetChooser::changed);
        const auto position = static_cast<int>(m_boxes.size());
        static_cast<QGridLayout*>(layout())->addWidget(box, position / 2, 1 + position % 2);
        m_boxes << box;
    }
    setVisible(candidates.size() > 1);
}

QList<Target> TargetChooser::ticked() const
{
    QList<Target> targets;
    for (qsizetype i = 0; i < m_boxes.size(); ++i) {
        if (m_boxes[i]->isChecked())
            targets << m_candidates[i];
    }
    return targets;
}

} // namespace clgauge
