#pragma once

#include "core/formats/import/corrections.h"
#include "ui/import/foundruns.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace clgauge {

class CardQuestion;

// Edits whose card the selected runs are of, and their device, driver, date and label.
class CorrectionForm : public QWidget
{
    Q_OBJECT

public:
    // The library's devices and drivers are offered as choices.
    CorrectionForm(FoundRuns& runs, const Library& library);

    void setCards(const Cards& cards);
    void setRows(const QList<int>& rows);
    bool isValid() const { return m_dateError.isEmpty(); }
    void focusDriver();

signals:
    void validityChanged();

private:
    void correct(const std::function<void(Corrections&)>& change);
    void takeDate(const QString& text);
    void takeCard();
    void showAdvice();

    FoundRuns& m_runs;
    QList<int> m_rows;
    CardQuestion* m_whose;
    QComboBox* m_device;
    QComboBox* m_driver;
    QLineEdit* m_date;
    QLineEdit* m_label;
    QLabel* m_advice;
    QString m_dateError;
};

} // namespace clgauge
