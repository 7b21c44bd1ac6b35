#pragma once

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;

namespace clgauge {

class TextLabel;
class Workspace;

// Adds a driver to the workspace when accepted.
class AddDriverDialog : public QDialog
{
    Q_OBJECT

public:
    AddDriverDialog(Workspace& workspace, QWidget* parent);

    void accept() override;

private:
    void browse(bool forFolder);

    Workspace& m_workspace;
    QLineEdit* m_path;
    QLineEdit* m_name;
    QPlainTextEdit* m_variables;
    TextLabel* m_problem;
};

} // namespace clgauge
