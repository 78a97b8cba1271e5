export const Dialog = ({ boxRef }) => OPEN && <div ref={boxRef} />;
