#include "ui/pages/run/devicechooser.h"

#include "core/analysis/cardmatch.h"
#include "core/model/names.h"
#include "ui/widgets/plaintext.h"

#include <QCheckBox>
#include <QGridLayout>

namespace clgauge {

DeviceChooser::DeviceChooser()
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(2);
    grid->addWidget(new QLabel(tr("Measure in turn:")), 0, 0);
    grid->setColumnStretch(3, 1);
    hide();
}

void DeviceChooser::setCandidates(const QList<Device>& candidates, const QList<DeviceKey>& preferredKeys)
{
    m_candidates = candidates;
    QList<std::tuple<DeviceKey, QString, bool>> signature;
    for (const Device& device : candidates)
        signature.append({device.key(), device.driver.name, preferredKeys.contains(device.key())});
    if (std::exchange(m_signature, signature) == signature)
        return;

    qDeleteAll(std::exchange(m_boxes, {}));
    const bool isOneCard = std::ranges::all_of(candidates, [&](const Device& device) {
        return CardIdentity::of(device.description).matches(CardIdentity::of(candidates.first().description));
    });
    for (const Device& device : candidates) {
        const QString name = driverName(device.description, device.driver);
        const QString driver =
            QStringLiteral("%1 (%2)").arg(name, device.source.isAdded() ? tr("added") : device.source.title());
        auto* box = new QCheckBox(plainButtonText(isOneCard ? driver : cardName(device.description) + ", " + name));
        box->setToolTip(plainToolTip(device.title() + u'\n' + device.driver.library));
        box->setMinimumWidth(60);
        box->setChecked(candidates.size() == 1 || preferredKeys.contains(device.key()));
        connect(box, &QCheckBox::toggled, this, &DeviceChooser::changed);
        const auto position = static_cast<int>(m_boxes.size());
        static_cast<QGridLayout*>(layout())->addWidget(box, position / 2, 1 + position % 2);
        m_boxes << box;
    }
    setVisible(candidates.size() > 1);
}

QList<Device> DeviceChooser::ticked() const
{
    QList<Device> devices;
    for (qsizetype i = 0; i < m_boxes.size(); ++i) {
        if (m_boxes[i]->isChecked())
            devices << m_candidates[i];
    }
    return devices;
}

} // namespace clgauge
