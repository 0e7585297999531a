import { closestCenter, DndContext, useDraggable, useDroppable } from "@dnd-kit/core";
import { arrayMove, SortableContext, useSortable, verticalListSortingStrategy } from "@dnd-kit/sortable";
import { CSS } from "@dnd-kit/utilities";
import * as data from "./common/data.js";
import { PlainForm } from "./common/plain-form.jsx";
import { mount, useModel } from "./common/react.jsx";

function Card({ id, useDragging }) {
  const { attributes, listeners, setNodeRef, transform, transition } = useDragging({ id });
  const style = { transform: CSS.Translate.toString(transform), transition };
  return <div className="card" ref={setNodeRef} style={style} {...attributes} {...listeners}>{id}</div>;
}

function Column({ id, children }) {
  return <div className="column" ref={useDroppable({ id }).setNodeRef}><h3>{id}</h3>{children}</div>;
}

mount(PlainForm, {
  sort() {
    const [tasks, set] = useModel(data.TASKS);
    const drop = ({ active, over }) => over && set(arrayMove(tasks, tasks.indexOf(active.id), tasks.indexOf(over.id)));
    return (
      <DndContext collisionDetection={closestCenter} onDragEnd={drop}>
        <SortableContext items={tasks} strategy={verticalListSortingStrategy}>
          {tasks.map((id) => <Card key={id} id={id} useDragging={useSortable} />)}
        </SortableContext>
      </DndContext>
    );
  },
  board() {
    const [moved, set] = useModel({});
    const cards = Object.entries(data.BOARD).flatMap(([home, names]) => names.map((id) => ({ id, column: moved[id] ?? home })));
    return (
      <DndContext onDragEnd={({ active, over }) => over && set({ ...moved, [active.id]: over.id })}>
        <div className="board">
          {Object.keys(data.BOARD).map((title) => (
            <Column key={title} id={title}>
              {cards.filter(({ column }) => column === title).map(({ id }) => <Card key={id} id={id} useDragging={useDraggable} />)}
            </Column>
          ))}
        </div>
      </DndContext>
    );
  },
});
