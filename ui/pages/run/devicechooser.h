#pragma once

#include "core/engine/device.h"

#include <QWidget>

class QCheckBox;

namespace clgauge {

// A tick for each driver that could be measured; nothing where there is no choice.
class DeviceChooser : public QWidget
{
    Q_OBJECT

public:
    DeviceChooser();

    // What the user has ticked stays until the candidates or the preferred keys change.
    void setCandidates(const QList<Device>& candidates, const QList<DeviceKey>& preferredKeys);
    const QList<Device>& candidates() const { return m_candidates; }
    QList<Device> ticked() const;

signals:
    void changed();

private:
    QList<Device> m_candidates;
    QList<std::tuple<DeviceKey, QString, bool>> m_signature; // Each candidate, its name, and whether it is preferred.
    QList<QCheckBox*> m_boxes;
};

} // namespace clgauge
