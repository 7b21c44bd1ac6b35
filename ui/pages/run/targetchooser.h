#pragma once

#include "core/engine/target.h"

#include <QWidget>

class QCheckBox;

namespace clgauge {

// A tick for each driver that could be measured; nothing where there is no choice.
class TargetChooser : public QWidget
{
    Q_OBJECT

public:
    TargetChooser();

    // What the user has ticked stays until the candidates or the preferred keys change.
    void setCandidates(const QList<Target>& candidates, const QList<TargetKey>& preferredKeys);
    const QList<Target>& candidates() const { return m_candidates; }
    QList<Target> ticked() const;

signals:
    void changed();

private:
    QList<Target> m_candidates;
    QList<std::tuple<TargetKey, QString, bool>> m_signature; // Each candidate, its name, and whether it is preferred.
    QList<QCheckBox*> m_boxes;
};

} // namespace clgauge
