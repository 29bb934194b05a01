package org.deckle.markdown.view;

import org.deckle.document.edit.Edit;

/** Whether an edit would touch a tracked change of formatting in a paragraph. */
record Contest(ParagraphView view) implements Edit.Visitor<Boolean> {

    @Override
    public Boolean replace(Edit.Replace edit) {
        int reach = edit.from() == edit.to() ? 1 : 0;
        return isIn(edit.paragraph()) && view.isContested(edit.from() - reach, edit.to());
    }

    @Override
    public Boolean emphasise(Edit.Emphasise edit) {
        return isIn(edit.paragraph()) && view.isContested(edit.from(), edit.to());
    }

    @Override
    public Boolean join(Edit.Join edit) {
        return view.isContested();
    }

    @Override
    public Boolean reshape(Edit.Reshape edit) {
        return isIn(edit.paragraph())
                && !view.all().isEmpty()
                && view.all().stream().allMatch(atom -> atom.run().contested());
    }

    @Override
    public Boolean insert(Edit.Insert edit) {
        return false;
    }

    @Override
    public Boolean delete(Edit.Delete edit) {
        return isIn(edit.paragraph()) && view.isContested();
    }

    @Override
    public Boolean insertRows(Edit.InsertRows edit) {
        return false;
    }

    @Override
    public Boolean deleteRow(Edit.DeleteRow edit) {
        return false;
    }

    @Override
    public Boolean deleteTable(Edit.DeleteTable edit) {
        return false;
    }

    @Override
    public Boolean restyle(Edit.Restyle edit) {
        return false;
    }

    @Override
    public Boolean setLanguage(Edit.SetLanguage edit) {
        return false;
    }

    @Override
    public Boolean turnTable(Edit.TurnTable edit) {
        return false;
    }

    @Override
    public Boolean relabel(Edit.Relabel edit) {
        return false;
    }

    @Override
    public Boolean updateContents(Edit.UpdateContents edit) {
        return false;
    }

    @Override
    public Boolean insertCell(Edit.InsertCell edit) {
        return false;
    }

    @Override
    public Boolean deleteColumn(Edit.DeleteColumn edit) {
        return false;
    }

    @Override
    public Boolean changeObject(Edit.ChangeObject edit) {
        return false;
    }

    @Override
    public Boolean shadeCell(Edit.ShadeCell edit) {
        return false;
    }

    @Override
    public Boolean setWidths(Edit.SetWidths edit) {
        return false;
    }

    @Override
    public Boolean setPage(Edit.SetPage edit) {
        return false;
    }

    @Override
    public Boolean addPageText(Edit.AddPageText edit) {
        return false;
    }

    @Override
    public Boolean defineStyle(Edit.DefineStyle edit) {
        return false;
    }

    @Override
    public Boolean addComment(Edit.AddComment edit) {
        return false;
    }

    @Override
    public Boolean addReply(Edit.AddReply edit) {
        return false;
    }

    @Override
    public Boolean resolveThread(Edit.ResolveThread edit) {
        return false;
    }

    private boolean isIn(int paragraph) {
        return paragraph == view.paragraph().index();
    }
}
