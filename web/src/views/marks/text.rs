//! The words of the marks table.

messages::phrases! {
    marks: "Marks", "成绩";
    mark_assignment: "Mark an assignment", "批改作业";
    open_it_first: "**Open or drop the HTML file that you handed out.** It has the questions that the hand-ins answer.", "**请打开或拖入你发给学生的那个 HTML 文件，**批改需要其中的题目。";
    open_assignment: "Open the assignment…", "打开作业文件…";
    other_assignment: "Another assignment…", "换一份作业…";
    none_yet: "To set one, press Share and choose Assignment.", "要布置作业，请点“分享”，再选“作业”。";
    not_an_assignment: "That is no assignment. First open the HTML file that Share exported.", "这不是作业文件。请先打开“分享”导出的那个 HTML 文件。";

    add_hand_ins: "Add hand-ins", "添加学生的提交";
    codes: "Hand-in codes", "提交码";
    paste_codes: "Paste hand-in codes, or a whole chat with codes in it", "粘贴提交码，整段聊天记录也可以";
    add_codes: "Add the codes", "添加提交码";
    drop_hint: "Or drop what the platform gave you: a spreadsheet, a zip or a folder. Nothing leaves this device.", "也可以把平台导出的表格、压缩包或文件夹直接拖进来。内容不会上传。";
    roster: "Roster", "学生名单";
    paste_roster: "To see who is missing, paste the roster: a number and a name on each line", "想知道谁没交，请粘贴名单：每行一个学号和姓名";
    open_roster: "Open a roster…", "打开名单…";
    on_roster(count): "On the roster: {count}.", "名单上有 {count} 人。";
    unread_lines(lines): "Left out, with no number or a repeated one: line {lines}.", "第 {lines} 行没有学号或学号重复，已略过。";
    added(count): "Items added: {count}.", "已添加 {count} 项。";
    added_some(count, known): "Items added: {count}. Already in the table: {known}.", "已添加 {count} 项，另有 {known} 项表里已经有了。";
    reading: "Reading the files", "正在读取文件";
    marking: "Marking", "正在批改";
    finding_bugs: "All is marked. Looking for the programs’ bugs", "已批改完，正在查找程序的错因";
    unmarked: "Some answers are not marked yet.", "还有答案没有批改。";
    undiagnosed: "All is marked. Some programs’ bugs were not looked for.", "已批改完，部分程序的错因还没有查找。";
    go_on: "Go on", "继续";
    cancelled(count): "Files not read: {count}. Add them again to mark them.", "有 {count} 个文件没有读取，需要批改的话请重新添加。";
    not_kept: "This browser’s storage is blocked or full, so a reload will lose part of this table. Save it first.", "浏览器的存储不可用或已满，刷新后这张表会丢失一部分，请先保存。";
    unreadable_record:
        "A saved table for this assignment is damaged, or is from a newer Backtrack Lab. It is left as it is, so save what you add here before you leave.",
        "这份作业已保存的成绩表已损坏，或来自更新的版本。它不会被覆盖，所以这次添加的内容请在离开前保存。";

    handed_in(count): "Handed in: {count}", "已交 {count} 人";
    doubtful(count): "Need a look: {count}", "待确认 {count} 人";
    missing(count): "Missing: {count}", "未交 {count} 人";
    not_counted(count): "Not counted: {count}", "未计分 {count} 项";
    show: "Show", "筛选";
    filters: "Everyone|Needs a look, or has a remark|Missing|Not counted", "全部|待确认或有备注|未交|未计分";
    search: "Name or number", "查找姓名或学号";
    save_xlsx: "Save as Excel", "保存为 Excel";
    rows: "The table", "成绩表";
    number: "Number", "学号";
    no_number: "None", "无学号";
    name: "Name", "姓名";
    total_of(full): "Total / {full}", "总分 / {full}";
    short_question(number): "Q{number}", "题 {number}";
    status: "Status", "状态";
    remarks: "Remarks", "备注";
    needs_a_look: "Needs a look", "待确认";
    corrected: "set by hand", "手工给分";
    waiting: "Not marked yet", "尚未批改";
    blank: "No answer", "未作答";
    open_row(number, name): "{number} {name}: open the work", "{number} {name}：查看作答";
    no_rows: "No row matches.", "没有符合条件的行。";
    show_more(count): "Show more ({count} left)", "显示更多（还有 {count} 行）";
    clear_table: "Empty the table", "清空成绩表";
    clear_question: "This takes every hand-in, correction and the roster off this device, for good.", "这会从本机删除所有提交、手工给分和名单，无法恢复。";
    really_clear: "Yes, empty it", "确定清空";

    fell_on: "Where the class went wrong, the hardest first", "全班错在哪里（从错得最多的题排起）";
    tally(right, all, wrong, blank): "{right} of {all} right, {wrong} wrong, {blank} blank", "{all} 人中 {right} 人答对，{wrong} 人答错，{blank} 人未答";

    back_to_table: "The table", "成绩表";
    student_before: "The student before", "上一名学生";
    student_after: "The next student", "下一名学生";
    count_this: "Count this one", "改按这一份计分";
    came_from(places): "From: {places}.", "来源：{places}。";
    changed_at(time): "Last changed {time}, by the student’s clock.", "最后修改于 {time}（学生设备的时间）。";
    your_mark(number, full): "Your mark for Q{number}, of {full}", "第 {number} 题改分（满分 {full}）";
    bad_mark(full): "Give a number from 0 to {full}, with two decimals at most, or leave it empty.", "请填 0 到 {full} 之间的数，最多两位小数，也可以留空。";
    comment: "Comment", "评语";
    the_file: "The file’s text", "文件内容";
}
