#pragma once

#include "core/catalog/highlights.h"

#include <QWidget>

#include <functional>

class QAbstractButton;

namespace clgauge {

// A button for each named set of tests, with the time that it takes.
class SetChooser : public QWidget
{
    Q_OBJECT

public:
    explicit SetChooser(const Catalog& catalog);

    // After it has changed.
    void showCatalog(const Catalog& catalog);
    // Marks the set that these tests make up, if any. `durationOf` gives nothing where there is nothing to measure.
    void showTicks(const QStringList& tickedIds, const std::function<QString(const QStringList&)>& durationOf);

signals:
    void setChosen(const QStringList& testIds);

private:
    QList<std::pair<TestSet, QAbstractButton*>> m_sets;
};

} // namespace clgauge
