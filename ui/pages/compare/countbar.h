#pragma once

#include "core/report/comparison/outcome.h"

#include <QWidget>

namespace clgauge {

class ChipButton;

// A comparison's counts. Pressing one shows its rows alone, and pressing it again shows all.
class CountBar : public QWidget
{
    Q_OBJECT

public:
    CountBar();

    // The filter stays if its count does.
    void setCounts(const QList<OutcomeCount>& counts);
    std::optional<Outcome> filter() const { return m_filter; }
    void clearFilter() { m_filter.reset(); }

signals:
    void filterChanged();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showCounts();

    QList<OutcomeCount> m_counts;
    QList<ChipButton*> m_chips; // One an outcome.
    std::optional<Outcome> m_filter;
};

} // namespace clgauge
